import * as v from 'valibot';
import { mergeRecords } from '../../core/mergeRecords';

/*
 * What one browser has earned by playing. Each visit (one tab, from loading to closing) adds to a counter of its
 * own, so two tabs never write the same number and two copies merge by the larger of each.
 *
 * Counters are numbered as they begin. So that they do not pile up, old ones are added into one total.
 */

/** A counter is folded into the total once this many newer counters exist. */
const KEPT_NUMBERS = 32;
/** A tab starts a new counter once this many newer ones exist, long before its own could be folded into the total. */
const WRITTEN_NUMBERS = 8;

export const Amount = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const EarningsSchema = v.object({
  /** The sum of all the counters numbered `upTo` or lower. */
  older: v.object({ upTo: Amount, total: Amount }),
  /** By `VISIT:NUMBER`. Two tabs that begin a counter at the same moment share a number. */
  recent: v.record(v.string(), v.object({ number: Amount, total: Amount })),
});

export type Earnings = v.InferOutput<typeof EarningsSchema>;

export const NO_EARNINGS: Earnings = { older: { upTo: 0, total: 0 }, recent: {} };

export function totalOf({ older, recent }: Earnings): number {
  return Object.values(recent).reduce((sum, { total }) => sum + total, older.total);
}

function numberedAfter(recent: Earnings['recent'], upTo: number): Earnings['recent'] {
  return Object.fromEntries(Object.entries(recent).filter(([, { number }]) => number > upTo));
}

function compacted(earnings: Earnings, upTo: number): Earnings {
  if (upTo <= earnings.older.upTo) return earnings;
  const recent = numberedAfter(earnings.recent, upTo);
  return { older: { upTo, total: totalOf(earnings) - totalOf({ ...NO_EARNINGS, recent }) }, recent };
}

export function addEarning({ older, recent }: Earnings, visit: string, amount: number): Earnings {
  const counters = Object.entries(recent);
  const latest = Math.max(older.upTo, ...counters.map(([, { number }]) => number));
  const { number, total } = counters.find(
    ([key, counter]) => key === `${visit}:${counter.number}` && counter.number > latest - WRITTEN_NUMBERS,
  )?.[1] ?? { number: latest + 1, total: 0 };
  const added = { ...recent, [`${visit}:${number}`]: { number, total: total + amount } };
  return compacted({ older, recent: added }, number - KEPT_NUMBERS);
}

export function mergeEarnings(a: Earnings, b: Earnings): Earnings {
  const { older } = (b.older.upTo - a.older.upTo || b.older.total - a.older.total) > 0 ? b : a;
  const recent = mergeRecords(a.recent, b.recent, (x, y) => (y.total > x.total ? y : x));
  return { older, recent: numberedAfter(recent, older.upTo) };
}
