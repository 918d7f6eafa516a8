import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tutorialIncheon } from '../../../src/games/mileage-run/maps/definitions/tutorialIncheon';
import type { LessonId } from '../../../src/games/mileage-run/rules/course';
import { NO_INPUT, type Input, type Run } from '../../../src/games/mileage-run/rules/state';
import { drive, JUMP, SLIDE, STAY_UP } from './testTrack';

const isWaiting = ({ lessonState }: Run) => lessonState?.waitingFor;

/** A learner who does only what the prompts say, up to the start of a lesson. */
function learnUpTo(id: LessonId) {
  const driver = drive(tutorialIncheon);
  const reached = ({ lessonState }: Run) => lessonState?.lesson.id === id;
  while (!reached(driver.until((run) => reached(run) || isWaiting(run)).run)) {
    if (isWaiting(driver.run) === 'slide') driver.steps(45, SLIDE);
    else driver.jump();
  }
  return driver;
}

test('following the prompts leads through the ten lessons in order, with no repeat', () => {
  const driver = learnUpTo('rehearsal');
  expect(driver.events.flatMap((event) => (event.type === 'lessonBegan' ? event.lesson : []))).toEqual(
    'jump doubleJump slide hit sushi ramen shield card sneakers rehearsal'.split(' '),
  );
  expect([driver.count('lessonRepeated'), driver.run.hits]).toEqual([0, 0]);
});

test('a lesson waits for the player, and so does the clock', () => {
  const driver = drive(tutorialIncheon).until(isWaiting);
  const waiting = driver.run;
  expect(driver.steps(6000).steps(5, SLIDE).run).toEqual(waiting);
  expect(driver.jump().run.body.x).toBeGreaterThan(waiting.body.x);
});

test('the double jump waits in mid-air, and staying up answers it', () => {
  expect(isWaiting(learnUpTo('doubleJump').until(isWaiting).jump().until(isWaiting).run)).toBe('doubleJump');
  const byHead = learnUpTo('doubleJump').until(isWaiting).jump().until(isWaiting, STAY_UP);
  expect(byHead.run.lessonState).toMatchObject({ waitingFor: 'slide', repeats: 0 });
});

test('a failed lesson starts again and costs no heart', () => {
  const driver = learnUpTo('slide');
  const start = driver.run;
  driver
    .until(isWaiting)
    .steps(2, SLIDE)
    .until(({ lessonState }) => lessonState?.repeats);
  expect(driver.run).toMatchObject({
    body: start.body,
    hearts: 3,
    coins: start.coins,
    clockSteps: start.clockSteps,
  });
});

test('a missed item comes round again', () => {
  const driver = learnUpTo('ramen');
  driver
    .to(driver.run.body.x + 6)
    .jump()
    .until(({ lessonState }) => lessonState?.repeats);
  expect(driver.run.lessonState?.lesson.id).toBe('ramen');
});

test.each([
  ['running', NO_INPUT],
  ['sliding', SLIDE],
  ['jumping', JUMP],
])('the forced hit cannot be dodged by %s, and spoils no star', (_, input) => {
  const { run } = learnUpTo('hit').until(({ lessonState }) => lessonState?.lesson.id === 'sushi', input);
  expect([run.hearts, run.hits]).toEqual([2, 0]);
});

test('each item lesson shows its item at work', () => {
  const driver = learnUpTo('rehearsal');
  expect([driver.run.hearts, driver.count('shielded'), driver.count('smashed')]).toEqual([3, 1, 2]);
  expect(driver.run.mileage).toBeGreaterThan(driver.run.coins * 10);
  expect(driver.run.clockSteps + driver.run.elapsedSteps).toBe((tutorialIncheon.timeLimit + 5) * 60);
});

test('the rehearsal is real: it does not wait, hits cost hearts, and losing them all starts it again', () => {
  const driver = learnUpTo('rehearsal');
  expect(driver.until(({ hearts }) => hearts === 1).run.lessonState?.repeats).toBe(0);
  expect(driver.until(({ lessonState }) => lessonState?.repeats).run).toMatchObject({
    hearts: 3,
    outcome: null,
  });
});

test('the tutorial cannot be lost, whatever is pressed', () => {
  const held = fc.tuple(fc.constantFrom(NO_INPUT, JUMP, SLIDE), fc.integer({ min: 1, max: 60 }));
  fc.assert(
    fc.property(fc.array(held, { minLength: 400, maxLength: 500 }), (holds) => {
      const driver = drive(tutorialIncheon);
      for (const [input, count] of holds) driver.steps(count, input);
      expect([null, 'cleared']).toContain(driver.run.outcome);
    }),
    { numRuns: 5 },
  );
});

test('a jump just before the wide gap’s prompt rewinds the lesson, which can then be passed', () => {
  const driver = learnUpTo('doubleJump').to(38).jump();
  driver.until(({ lessonState }) => lessonState?.repeats, SLIDE);
  expect(driver.run).toMatchObject({
    hearts: 3,
    lessonState: { lesson: { id: 'doubleJump' }, waitingFor: null },
  });
});

test('a head that was already up when the prompt came has answered it', () => {
  const driver = drive(tutorialIncheon).until(isWaiting, STAY_UP);
  expect(driver.steps(1, STAY_UP).run.body.jumps).toBe(1);
});

/** What the screen tells a player to do. The rehearsal has no prompts, so there the hazards themselves do. */
function asTold({ body, world, lessonState }: Run, byHead: boolean): Input {
  const ahead = world.hazards.find(({ to }) => to + 0.5 > body.x);
  const { waitingFor, lesson, cues } = lessonState ?? {};
  if (waitingFor === 'slide' || (lesson?.id === 'slide' && cues?.length === 0)) return SLIDE;
  if (waitingFor) return byHead ? STAY_UP : JUMP;
  if (!lesson?.real || !ahead || ahead.from - body.x > 1.2) return NO_INPUT;
  if (ahead.kind === 'overhead') return SLIDE;
  return body.grounded && ahead.from > body.x ? JUMP : NO_INPUT;
}

test('after any inputs, obeying the prompts finishes the tutorial, by hand or by head', () => {
  const stray = fc.record({
    obeySteps: fc.nat(150),
    input: fc.constantFrom(JUMP, JUMP, SLIDE, STAY_UP, NO_INPUT),
    heldSteps: fc.oneof(fc.constant(1), fc.integer({ min: 1, max: 40 })),
  });
  fc.assert(
    fc.property(fc.array(stray, { maxLength: 120, size: 'max' }), fc.boolean(), (strays, byHead) => {
      const driver = drive(tutorialIncheon);
      function obey(steps: number) {
        for (let left = steps; left > 0 && !driver.run.outcome; left--)
          driver.steps(1, asTold(driver.run, byHead));
      }
      for (const { obeySteps, input, heldSteps } of strays) {
        obey(obeySteps);
        driver.steps(heldSteps, input);
      }
      obey(6000);
      expect(driver.run.outcome).toBe('cleared');
    }),
    { seed: 11, numRuns: 150 },
  );
});
