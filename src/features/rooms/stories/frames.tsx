import type { Decorator } from '@storybook/react-vite';
import { Replay } from '../../../ui/Replay';

/** A box of the size that a component has on its page, in rem. */
export function inBox(width: number, height?: number): Decorator {
  const size = { maxWidth: `${width}rem`, height: height && `${height}rem` };
  return (Story) => (
    <Replay>
      <div style={{ display: 'grid', containerType: 'inline-size', ...size }}>
        <Story />
      </div>
    </Replay>
  );
}

export const replayable: Decorator = (Story) => (
  <Replay>
    <Story />
  </Replay>
);
