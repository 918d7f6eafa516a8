import type { Decorator } from '@storybook/react-vite';
import { Panel } from '../Panel';

/** A box of the size that a component has on its page, in rem. */
export function inBox(width: number, height?: number): Decorator {
  const size = { maxWidth: `${width}rem`, height: height && `${height}rem` };
  return (Story) => (
    <div style={{ position: 'relative', display: 'grid', containerType: 'inline-size', ...size }}>
      <Story />
    </div>
  );
}

/** A panel of this width, in rem. */
export function onPanel(width: number): Decorator {
  return (Story) => (
    <Panel style={{ maxWidth: `${width}rem` }}>
      <Story />
    </Panel>
  );
}
