import { act, screen } from '@testing-library/react';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { arcade } from '../../../src/app/manifests';
import { calibrated } from '../../../src/features/camera/cameraActivity';
import { changeHeadSettings, headSettingsSlot } from '../../../src/features/hands-free/headSettings';
import { answer, nextQuestion, type Answers } from '../../../src/features/hands-free/setup/questions';
import { chosenName, stage, wait } from './harness';

test('someone who can only turn opens the set-up and gets dwell, in seven turns', async () => {
  const head = await stage(<button>Only</button>);
  await head.turn('left');
  expect(chosenName()).toBe('Head set-up');
  await wait(3100);
  for (const side of ['right', 'left', 'left', 'left', 'right', 'right'] as const)
    await head.gesture(side, 1300);
  expect(screen.queryByTestId('head-setup')).toBeNull();
  expect(headSettingsSlot.get()).toMatchObject({
    choose: 'steps',
    press: 'dwell',
    jump: 'right',
    slide: 'left',
  });
});

test('a slight turn, as from leaning aside, does not open the set-up', async () => {
  const head = await stage(<button>Only</button>);
  await head.gesture({ pose: 'left', position: { x: -0.7, y: 0 } }, 400);
  await wait(10_000);
  expect(chosenName()).toBe('Head set-up');
  expect(screen.queryByTestId('head-setup')).toBeNull();
});

const at = (x: number, width = 0.28) => ({ box: { x, y: 0.5, width, height: 0.4 } });

test.each([
  ['a quick lean', [{ pose: 'left', ...at(0.25) }, at(0.5)]],
  ['a slow lean', [at(0.42), at(0.34), at(0.28), { pose: 'left', ...at(0.25) }, at(0.34), at(0.5)]],
  ['a lean that stays', [{ pose: 'left', ...at(0.25) }, at(0.25)]],
  ['a look aside, and then leaning in', [{ pose: 'left', ...at(0.45) }, at(0.5), at(0.5, 0.4)]],
  [
    'a lean, and a glance up',
    [{ pose: 'left', ...at(0.25) }, at(0.5), at(0.5), { pose: 'up', ...at(0.5) }, at(0.5)],
  ],
] as const)('%s does not open the set-up, however far it turns the face', async (_, places) => {
  const head = await stage(<button>Only</button>);
  await head.hold(at(0.5), 1100);
  for (const place of [at(0.5), ...places])
    for (let frame = 0; frame < 6; frame++) await head.hold(place, 100);
  await wait(10_000);
  expect(chosenName()).toBe('Head set-up');
  expect(screen.queryByTestId('head-setup')).toBeNull();
});

test('a look up that comes with leaning back presses nothing, and a nod from the new place does', async () => {
  const onClick = vi.fn();
  const head = await stage(<button onClick={onClick}>Only</button>);
  async function keep(player: Parameters<typeof head.hold>[0]) {
    for (let frame = 0; frame < 20; frame++) await head.hold(player, 100);
  }
  await keep(at(0.5));
  await keep({ pose: 'up', ...at(0.5, 0.19) });
  expect(onClick).not.toHaveBeenCalled();
  await keep(at(0.5, 0.19));
  await keep({ pose: 'up', ...at(0.5, 0.2) });
  expect(onClick).toHaveBeenCalledOnce();
});

test('one long turn answers one question', async () => {
  const head = await stage(<button>Only</button>);
  await head.turn('left');
  await wait(3100);
  await head.hold('right', 10_000);
  expect(screen.getByText('Is looking up comfortable?')).toBeInTheDocument();
});

test('whatever the answers, the result uses no movement that was called uncomfortable', () => {
  fc.assert(
    fc.property(fc.array(fc.boolean(), { minLength: 7, maxLength: 7 }), (replies) => {
      const answers = replies.reduce<Answers>(
        (so, yes) => (nextQuestion(so).kind === 'save' ? so : answer(so, yes)),
        {},
      );
      const last = nextQuestion(answers);
      if (last.kind !== 'save') throw new Error(`Still asking: ${last.kind}`);
      const { choose, press, jump, slide } = last.settings;
      const used = [
        jump,
        slide,
        press === 'nod' ? 'up' : press,
        ...(choose === 'pointer' ? ['up', 'down'] : []),
      ];
      for (const move of ['up', 'down', 'mouth'] as const)
        if (!answers[move]) expect(used).not.toContain(move);
      expect(jump).not.toBe(slide);
    }),
  );
});

test('a calibration without a nod offers dwell, and one with a nod does not', async () => {
  const head = await stage(<button>Only</button>);
  act(() => calibrated.emit({ lookedUp: true }));
  expect(screen.queryByTestId('head-setup')).toBeNull();
  act(() => calibrated.emit({ lookedUp: false }));
  await head.gesture('right', 1300);
  expect(headSettingsSlot.get().press).toBe('dwell');
});

test('jump and slide swap rather than share a movement', () => {
  changeHeadSettings({ jump: 'down' });
  expect(headSettingsSlot.get()).toMatchObject({ jump: 'down', slide: 'up' });
});

test('the settings and recent names are in the export file', async () => {
  vi.useRealTimers();
  const keys = (await arcade.savedData()).map(({ key }) => key);
  expect(keys).toEqual(expect.arrayContaining(['hands-free', 'recent-names']));
});
