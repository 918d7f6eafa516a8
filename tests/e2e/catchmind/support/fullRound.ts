import { expect } from '@playwright/test';
import { recordChanges, wiretap, type RecordedChange } from './recordChanges.ts';
import { lobbyOfThree, messages, say, startRound, WORD, type OpenDevice } from './room.ts';

export const WRONG_BY_MS = 5 * 60_000;

const ROUND_SECONDS = 45;
/** The same timer also counts the pause after the round. */
const ROUND_TIMER = '[data-phase="drawing"] [data-testid="timer"]';

/** Runs in the page. */
function setClockAhead(byMs: number) {
  const RealDate = Date;
  const now = () => RealDate.now() + byMs;
  window.Date = new Proxy(RealDate, {
    construct: (target, args) => Reflect.construct(target, args.length > 0 ? args : [now()]),
    get: (target, key) => (key === 'now' ? now : Reflect.get(target, key)),
  });
  Object.defineProperty(performance, 'timeOrigin', { value: performance.timeOrigin + byMs });
}

/**
 * Starts a round that runs until its time is up. Ann draws. Ben, whose clock is wrong, comes close, solves it and
 * repeats the word. Cho reloads, and never finds it.
 */
export async function startFullRound(open: OpenDevice) {
  const [ann, ben, cho] = await Promise.all([open(), open(), open()]);
  const heard = { solver: wiretap(ben), guesser: wiretap(cho) };
  await ben.addInitScript(setClockAhead, WRONG_BY_MS);
  const unused = [ann, ben, cho];
  await lobbyOfThree(async () => unused.shift()!, {
    seconds: ROUND_SECONDS,
    rounds: 1,
    words: `${WORD}, 비행선\n${WORD}`,
  });
  await startRound(ann, [ben, cho]);
  const [right, wrong, border] = await Promise.all([
    recordChanges(ann, ROUND_TIMER, ['color', 'animation-name']),
    recordChanges(ben, ROUND_TIMER),
    recordChanges(ann, ':has(> [data-testid="drawing"])', ['border-top-color']),
  ]);
  await say(ben, 'zeppelim');
  await expect(messages(ben, 'wrong')).toContainText('So close!');
  const framesBeforeSolving = heard.solver.length;
  await say(ben, WORD);
  await say(ben, `it is a ${WORD}, 비행선`);
  await cho.reload();

  async function ended() {
    await expect(cho.getByTestId('game-end')).toBeVisible({ timeout: 2 * ROUND_SECONDS * 1000 });
    const endsAt = Number(/"kind":"drawing"[^}]*"endsAt":(\d+)/.exec(heard.guesser.join())![1]);
    const inRound = (stills: RecordedChange[], aheadMs: number) =>
      stills.map(({ data, style, at }) => ({
        seconds: Number(data.value),
        color: style.color,
        pulses: style['animation-name'] !== 'none',
        at: at - aheadMs,
      }));
    return {
      endsAt,
      heard,
      timer: { right: inRound(await right(), 0), wrong: inRound(await wrong(), WRONG_BY_MS) },
      border: [...new Set((await border()).map(({ style }) => style['border-top-color']))],
      clockErrorMs: (await ben.evaluate(() => Date.now())) - Date.now(),
    };
  }

  return { framesBeforeSolving, ended };
}
