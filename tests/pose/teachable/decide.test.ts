import { expect, test } from 'vitest';
import { poseOf } from '../../../src/pose/pose';
import { createDecider } from '../../../src/pose/teachable/decide';

const MAPPING = ['left', 'center', 'right', 'up', null, 'left'] as const;
const sure = (label: number) => MAPPING.map((_, index) => Number(index === label));
const [LEFT, RIGHT, UP, UNMAPPED] = [sure(0), sure(2), sure(3), sure(4)];

function poses(...frames: (number[] | null)[]) {
  const decide = createDecider(MAPPING);
  return frames.map((frame) => poseOf(decide(frame)?.pose)).join(' ');
}

test('a certain prediction steers at once', () => {
  expect(poses(LEFT, RIGHT, UP)).toBe('left right up');
});

test('a merely likely prediction steers on its second frame running', () => {
  const likely = [0.1, 0.1, 0.8, 0, 0, 0];
  expect(poses(LEFT, likely, LEFT, likely, likely)).toBe('left left left left right');
});

test('an unsure prediction holds the last zone', () => {
  const unsure = [0, 0.35, 0.65, 0, 0, 0];
  expect(poses(LEFT, unsure, unsure, unsure)).toBe('left left left left');
});

test('labels with one meaning add up', () => {
  expect(poses([0.5, 0, 0, 0, 0, 0.5])).toBe('left');
});

test('an unmapped label keeps the zone and ends a jump', () => {
  expect(poses(RIGHT, UNMAPPED, UP, UNMAPPED)).toBe('right right up right');
});

test('nobody in view is no pose, though a single missed frame is ignored', () => {
  expect(poses(null, LEFT, null, null, RIGHT)).toBe('none left left none right');
});

test('probabilities that are not numbers steer nothing', () => {
  const decide = createDecider(MAPPING);
  decide(LEFT);
  expect(decide(MAPPING.map(() => NaN))).toMatchObject({
    pose: { sideways: 'left' },
    sideways: 0,
    vertical: 0,
  });
});
