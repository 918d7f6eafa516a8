import * as v from 'valibot';

/** How one kind of saved data is checked, and brought up from older releases. */
export interface Format<T> {
  version: number;
  schema: v.GenericSchema<unknown, T>;
  /** `migrations[n]` turns version n's data into version n + 1's. */
  migrations?: Readonly<Record<number, (old: unknown) => unknown>>;
}

export interface Envelope {
  version: number;
  data: unknown;
}

export type Unreadable = 'damaged' | 'newer';
export type Opened<T> = { ok: true; value: T } | { ok: false; problem: Unreadable };

const EnvelopeSchema = v.object({ version: v.pipe(v.number(), v.integer()), data: v.unknown() });
const DAMAGED = { ok: false, problem: 'damaged' } as const;

export function openEnvelope<T>(format: Format<T>, envelope: unknown): Opened<T> {
  if (!v.is(EnvelopeSchema, envelope)) return DAMAGED;
  if (envelope.version > format.version) return { ok: false, problem: 'newer' };
  try {
    let { data } = envelope;
    for (let version = envelope.version; version < format.version; version++) {
      const migrate = format.migrations?.[version];
      if (!migrate) return DAMAGED;
      data = migrate(data);
    }
    return { ok: true, value: v.parse(format.schema, data) };
  } catch {
    return DAMAGED;
  }
}

export function openText<T>(format: Format<T>, text: string): Opened<T> {
  try {
    return openEnvelope(format, JSON.parse(text));
  } catch {
    return DAMAGED;
  }
}
