import type { Page } from '@playwright/test';

const BUTTONS = { a: 0, b: 1, start: 9, up: 12, down: 13, left: 14, right: 15 };

/** Plugs in a gamepad, and returns how to push its buttons. It needs the frame clock. Call it before `page.goto`. */
export async function fakeGamepad(page: Page) {
  await page.addInitScript(`
    window.pad = { axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
    navigator.getGamepads = () => [null, window.pad];`);
  return (button: keyof typeof BUTTONS) =>
    page.evaluate(`(async () => {
      // As a browser does at the first press. The menus load then.
      dispatchEvent(new Event('gamepadconnected'));
      for (const pressed of [true, false]) {
        pad.buttons[${BUTTONS[button]}].pressed = pressed;
        await frameClock.advance(1);
      }
    })()`);
}
