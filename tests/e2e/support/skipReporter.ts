import type { FullConfig, Reporter, Suite } from '@playwright/test/reporter';

/** Ends a run by saying which tests were skipped, and why. */
export default class SkipReporter implements Reporter {
  private suite?: Suite;

  onBegin(_config: FullConfig, suite: Suite) {
    this.suite = suite;
  }

  onEnd() {
    const byReason = new Map<string, string[]>();
    for (const test of this.suite?.allTests() ?? []) {
      const reason = test.annotations.find(({ type }) => type === 'skip')?.description;
      if (reason) byReason.set(reason, [...(byReason.get(reason) ?? []), test.title]);
    }
    for (const [reason, titles] of byReason) {
      console.log(
        `\nSkipped ${titles.length}. ${reason}\n${titles.map((title) => `  - ${title}`).join('\n')}`,
      );
    }
  }
}
