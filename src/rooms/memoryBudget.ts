export interface MemoryUse {
  /** Memory that play needs now, such as the drawing under way. */
  neededBytes: number;
  /** Memory that can be freed, such as finished drawings. */
  keptBytes: number;
  /** When the oldest kept thing was made, or Infinity. */
  oldestAt: number;
}

interface Holder {
  /** Drops the oldest kept thing, and reports what is left. */
  dropOldest(): void;
}

/** One limit for all the rooms of a process. Past it, the oldest kept things go, whichever room has them. */
export class MemoryBudget {
  private readonly limitBytes: number;
  private readonly uses = new Map<Holder, MemoryUse>();
  private neededBytes = 0;
  private keptBytes = 0;
  private dropping = false;

  constructor(limitBytes: number) {
    this.limitBytes = limitBytes;
  }

  get usedBytes(): number {
    return this.neededBytes + this.keptBytes;
  }

  /** The share of the limit that dropping cannot free. */
  get neededShare(): number {
    return this.neededBytes / this.limitBytes;
  }

  /** `use` is null for a room that has closed. */
  report(holder: Holder, use: MemoryUse | null): void {
    const before = this.uses.get(holder);
    this.neededBytes += (use?.neededBytes ?? 0) - (before?.neededBytes ?? 0);
    this.keptBytes += (use?.keptBytes ?? 0) - (before?.keptBytes ?? 0);
    if (use) this.uses.set(holder, use);
    else this.uses.delete(holder);
    if (!this.dropping) this.dropUntilWithin();
  }

  private dropUntilWithin(): void {
    this.dropping = true;
    while (this.usedBytes > this.limitBytes && this.keptBytes > 0) {
      const before = this.keptBytes;
      const [oldest] = [...this.uses].reduce((a, b) => (b[1].oldestAt < a[1].oldestAt ? b : a));
      oldest.dropOldest();
      // A room that failed to drop anything must not hold the process in this loop.
      if (this.keptBytes === before) break;
    }
    this.dropping = false;
  }
}
