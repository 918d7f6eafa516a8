import { expect, test } from 'vitest';
import { stepsForFrame } from '../../src/core/fixedStep';

test.each([30, 60, 144])('ten seconds at %i Hz are the same number of steps', (hertz) => {
  let [total, carry] = [0, 0];
  for (let frame = 0; frame < hertz * 10; frame++) {
    const due = stepsForFrame(carry, 1000 / hertz, 120);
    total += due.steps;
    carry = due.carry;
  }
  expect(total).toBe(1200);
});

test('nothing catches up after a stall', () => {
  expect(stepsForFrame(0, 5000, 120).steps).toBe(12);
});
