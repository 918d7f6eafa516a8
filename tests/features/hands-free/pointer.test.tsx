import { screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { at, chosenName, stage } from './harness';

function page(onPress: (name: string) => void = () => {}) {
  const places = { Top: at(450, 100), Left: at(200, 400), Right: at(300, 400) };
  return Object.entries(places).map(([name, style]) => (
    <button key={name} style={style} onClick={() => onPress(name)}>
      {name}
    </button>
  ));
}

test('the pointer reaches every corner', async () => {
  const head = await stage(page(), { choose: 'pointer' });
  for (const [x, y] of [
    [0, 0],
    [1000, 0],
    [0, 800],
    [1000, 800],
  ] as const) {
    await head.point(x, y);
    expect(screen.getByTestId('head-pointer').style.translate).toBe(`${x}px ${y}px`);
  }
});

test('it settles on the nearest control, and a tremble at a border does not change that', async () => {
  const head = await stage(page(), { choose: 'pointer' });
  await head.point(150, 500);
  expect(chosenName()).toBe('Left');
  await head.point(305, 425);
  expect(chosenName()).toBe('Left');
  await head.point(330, 425);
  expect(chosenName()).toBe('Right');
});

test('dwell presses where the pointer went, once, and not where it happened to start', async () => {
  const onPress = vi.fn();
  const head = await stage(page(onPress), { choose: 'pointer', press: 'dwell' });
  await head.point(250, 425, 3000);
  await head.point(350, 425, 5000);
  await head.point(800, 600, 3000);
  await head.point(350, 425, 1600);
  expect(onPress.mock.calls.flat()).toEqual(['Right', 'Right']);
});

test('an open mouth presses the control that was pointed at before it opened', async () => {
  const onPress = vi.fn();
  const head = await stage(page(onPress), { choose: 'pointer', press: 'mouth' });
  await head.point(250, 425, 300);
  await head.point(350, 470, 700, true);
  expect(onPress.mock.calls.flat()).toEqual(['Left']);
});

test('a nod presses the control that it started from, and pointing upwards presses nothing', async () => {
  const onPress = vi.fn();
  const head = await stage(page(onPress), { choose: 'pointer' });
  await head.point(350, 425, 600);
  await head.point(480, 120, 2000);
  await head.point(350, 425, 600);
  expect(onPress).not.toHaveBeenCalled();
  await head.point(400, 120);
  await head.point(400, 0, 1600);
  expect(onPress.mock.calls.flat()).toEqual(['Right']);
});

test('a pressed slider follows the pointer, and dwelling lets go of it', async () => {
  const head = await stage(<input type="range" aria-label="Volume" style={at(200, 400, 400)} />, {
    choose: 'pointer',
    press: 'dwell',
  });
  await head.point(900, 100);
  await head.point(400, 425, 1600);
  await head.point(500, 425, 1700);
  await head.point(220, 425, 300);
  expect(screen.getByRole('slider')).toHaveValue('75');
});
