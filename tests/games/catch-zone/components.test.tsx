import { render, screen, waitFor, within } from '@testing-library/react';
import { motionValue } from 'framer-motion';
import { afterEach, expect, test } from 'vitest';
import { Basket } from '../../../src/games/catch-zone/components/field/Basket';
import { Celebration } from '../../../src/games/catch-zone/components/hud/Celebration';
import { Hud } from '../../../src/games/catch-zone/components/hud/Hud';
import { LevelBanner } from '../../../src/games/catch-zone/components/hud/LevelBanner';
import { PowerBar } from '../../../src/games/catch-zone/components/hud/PowerBar';
import { WarningToast } from '../../../src/games/catch-zone/components/hud/WarningToast';
import { ZoneLane } from '../../../src/games/catch-zone/components/field/ZoneLane';
import { changeSettings, settingsSlot } from '../../../src/platform/settings';
import { Motion } from '../../../src/ui/Motion';

const wrapper = Motion;
const apple = { id: 4, kind: 'apple', zone: 'left', bornStep: 100, fallSteps: 200, passed: false } as const;

afterEach(() => settingsSlot.clear());

test('a lane’s items follow the clock without a render', () => {
  const clock = motionValue(100);
  render(<ZoneLane zone="left" active={false} items={[apple]} clock={clock} />, { wrapper });
  const item = within(screen.getByRole('group', { name: 'Left lane' })).getByTestId('item');
  expect({ ...item.dataset }).toEqual({ testid: 'item', id: '4', kind: 'apple', zone: 'left' });
  clock.set(200);
  expect(item.style.transform).toContain('* 0.5)');
});

test('a lane shows that it is active, and that an item has passed', () => {
  const clock = motionValue(0);
  const { rerender } = render(<ZoneLane zone="left" active={false} items={[apple]} clock={clock} />, {
    wrapper,
  });
  rerender(<ZoneLane zone="left" active items={[{ ...apple, passed: true }]} clock={clock} />);
  expect(screen.getByRole('group')).toHaveAttribute('data-active', 'true');
  expect(screen.getByTestId('item')).toHaveAttribute('data-passed');
});

test('the basket names its new zone at once, and slides there', async () => {
  const { rerender } = render(<Basket zone="center" />, { wrapper });
  rerender(<Basket zone="right" />);
  const basket = screen.getByRole('img', { name: 'Basket: Right' });
  expect(basket).toHaveAttribute('data-zone', 'right');
  await waitFor(() => expect(basket.style.transform).toBe('translateX(200%)'), { timeout: 20_000 });
});

test('the HUD shows score, best, level, time, misses and the way to the goal', () => {
  render(<Hud score={450} best={1200} level={5} secondsLeft={7} misses={1} />, { wrapper });
  const values = ['score', 'best', 'level', 'timer', 'misses'].map(
    (id) => screen.getByTestId(id).dataset.value,
  );
  expect(values).toEqual(['450', '1200', '5', '7', '1']);
  expect(screen.getByText('Hard')).toBeVisible();
  expect(screen.getByRole('progressbar', { name: 'Goal 1,000' })).toHaveAttribute('aria-valuenow', '45');
});

test('the warning is announced, and goes again', async () => {
  const { rerender } = render(<WarningToast visible />, { wrapper });
  expect(screen.getByRole('alert')).toHaveTextContent('One more miss');
  rerender(<WarningToast visible={false} />);
  await waitFor(() => expect(screen.queryByRole('alert')).toBeNull(), { timeout: 20_000 });
});

test('the level banner names the level and its difficulty, in Korean too', () => {
  changeSettings({ language: 'ko' });
  render(<LevelBanner level={6} />, { wrapper });
  expect(screen.getByRole('status')).toHaveTextContent('6단계 매우 어려움');
});

test('the power bar lists only what is in force', () => {
  render(<PowerBar streak={11} multiplier={2} shield={false} slowSecondsLeft={3} ghostScore={null} />);
  expect(screen.getAllByRole('listitem').map((item) => item.textContent)).toEqual(['11 in a row×2', '3s']);
});

test.each([false, true])(
  'the goal is told in words, with confetti unless motion is reduced (%s)',
  (reduceMotion) => {
    changeSettings({ reduceMotion });
    render(<Celebration occasion="goal" />, { wrapper });
    expect(screen.getByRole('status')).toHaveTextContent('1,000 points!');
    expect(screen.queryByTestId('confetti') === null).toBe(reduceMotion);
  },
);
