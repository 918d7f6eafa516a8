import type { Meta, StoryObj } from '@storybook/react-vite';
import type { CSSProperties } from 'react';
import { Hint, Panel } from './Panel';
import { Replay } from './Replay';
import source from './tokens.css?raw';

export default { title: 'Design/Tokens' } satisfies Meta;

/** Read from the style sheet itself, so that these pages cannot fall behind it. */
const TOKENS = [...source.matchAll(/(--[\w-]+):\s*([^;]+);/g)].map(([, name = '', value = '']) => ({
  name,
  value,
}));

const BOX: CSSProperties = {
  width: '6rem',
  height: '4rem',
  border: 'var(--outline-thin)',
  background: 'var(--color-sun)',
};

function sheet(prefix: string, show: (token: string) => CSSProperties, sample?: string): StoryObj {
  return {
    render: () => (
      <Replay>
        <Panel style={{ display: 'grid', gridTemplateColumns: 'repeat(auto-fill, minmax(14rem, 1fr))' }}>
          {TOKENS.filter(({ name }) => name.startsWith(prefix)).map(({ name, value }) => (
            <div key={name}>
              <div style={sample ? show(`var(${name})`) : { ...BOX, ...show(`var(${name})`) }}>{sample}</div>
              <strong>{name}</strong>
              <Hint>{value}</Hint>
            </div>
          ))}
        </Panel>
      </Replay>
    ),
  };
}

/** A box that slides in when it is first drawn. */
function sliding(duration: string, easing: string): CSSProperties {
  return { animation: `token-slide ${duration} ${easing}` };
}

export const Colours = sheet('--color', (background) => ({ background }));
export const Fonts = sheet(
  '--font',
  (fontFamily) => ({ fontFamily, fontSize: 'var(--text-xl)' }),
  'Catch 캐치 123',
);
export const TextSizes = sheet('--text', (fontSize) => ({ fontSize }), 'Aa 가');
export const Spacing = sheet('--space', (width) => ({ width }));
export const Radii = sheet('--radius', (borderRadius) => ({ borderRadius }));
export const Outlines = sheet('--outline', (border) => ({ border }));
export const Shadows = sheet('--shadow', (boxShadow) => ({ boxShadow }));

const withSlide: StoryObj['decorators'] = (Story) => (
  <>
    <style>{'@keyframes token-slide { from { translate: 6rem; } }'}</style>
    <Story />
  </>
);

export const Durations: StoryObj = {
  ...sheet('--duration', (duration) => sliding(duration, 'ease-out')),
  decorators: withSlide,
};
export const Easings: StoryObj = {
  ...sheet('--ease', (easing) => sliding('600ms', easing)),
  decorators: withSlide,
};
