import { create } from 'storybook/theming';

function token(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
}

/** Storybook's own panels and docs pages, in the arcade's colours. */
export const theme = create({
  base: 'light',
  brandTitle:
    '<span style="display: flex; align-items: center; gap: 10px; font-size: 18px"><img src="icon.svg" alt="" width="32" height="32">Catch Arcade</span>',
  brandUrl: './',
  brandTarget: '_self',
  fontBase: token('font-body'),
  fontCode: token('font-mono'),
  colorPrimary: token('color-tomato-deep'),
  colorSecondary: token('color-grape-deep'),
  appBg: token('color-cream'),
  appHoverBg: token('color-sand'),
  appBorderColor: token('color-sand'),
  appBorderRadius: 10,
  textColor: token('color-ink'),
  textMutedColor: token('color-ink-soft'),
  barTextColor: token('color-ink-soft'),
  barHoverColor: token('color-grape-deep'),
  barSelectedColor: token('color-grape-deep'),
});
