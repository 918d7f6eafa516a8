const PAD_BUTTONS = ['a', 'b', 'start', 'up', 'down', 'left', 'right', 'any'] as const;
/** `any` is every button but the direction pad's, for a switch that presents itself as a gamepad. */
export type PadButton = (typeof PAD_BUTTONS)[number];

type PadLayout = Partial<Record<PadButton, readonly number[]>>;

const STICK_THRESHOLD = 0.5;

const STANDARD: PadLayout = { a: [0], b: [1], start: [9], up: [12], down: [13], left: [14], right: [15] };
/** Without the standard mapping, the four face buttons come first in an unknown order, and directions are axes. */
const GENERIC: PadLayout = { a: [0, 2], b: [1, 3], start: [9] };
const RAW_XBOX: PadLayout = { ...GENERIC, start: [7] };

/** A hat switch gives eight directions as one axis, clockwise from up at -1 to up-left at 1. */
const HAT_AXIS = 9;
const HAT_X = [0, 1, 1, 1, 0, -1, -1, -1];
const HAT_Y = [-1, -1, 0, 1, 1, 1, 0, -1];

export function hasStandardLayout({ mapping }: Gamepad): boolean {
  return mapping !== '';
}

/** Headsets, mice and keyboards are sometimes listed as gamepads too. They have no directions. */
export function canSteer(pad: Gamepad): boolean {
  return hasStandardLayout(pad) || pad.axes.length >= 2;
}

function layoutOf(pad: Gamepad): PadLayout {
  if (hasStandardLayout(pad)) return STANDARD;
  return pad.axes.length === 8 && pad.buttons.length === 11 ? RAW_XBOX : GENERIC;
}

/** The direction pad of a gamepad without the standard mapping: the last two of eight axes, or a hat switch. */
function directionPad({ axes }: Gamepad): (number | undefined)[] {
  if (axes.length === 8) return axes.slice(6);
  const eighths = ((axes[HAT_AXIS] ?? 0) + 1) * 3.5;
  const nearest = Math.round(eighths);
  return Math.abs(eighths - nearest) < 0.1 ? [HAT_X[nearest], HAT_Y[nearest]] : [];
}

/** What is held down now. The left stick counts as the direction pad. */
export function buttonsDown(pad: Gamepad): PadButton[] {
  const layout = layoutOf(pad);
  const sticks = hasStandardLayout(pad) ? [pad.axes] : [pad.axes, directionPad(pad)];
  const directions = [layout.up, layout.down, layout.left, layout.right].flat();
  const anyDown = pad.buttons.some(({ pressed }, index) => pressed && !directions.includes(index));
  return PAD_BUTTONS.filter(
    (button) =>
      (button === 'any' && anyDown) ||
      layout[button]?.some((index) => pad.buttons[index]?.pressed) ||
      sticks.some(([x = 0, y = 0]) => {
        const pushed: Partial<Record<PadButton, number>> = { left: -x, right: x, up: -y, down: y };
        return (pushed[button] ?? 0) > STICK_THRESHOLD;
      }),
  );
}
