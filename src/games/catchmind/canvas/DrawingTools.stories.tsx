import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ReactElement } from 'react';
import { FIRST_BRUSH } from './brush';
import { inBox } from '../../../features/rooms/stories/frames';
import { DrawingTools } from './DrawingTools';

export default { title: 'Catchmind/DrawingTools', decorators: [inBox(54)] } satisfies Meta;

function Tools(): ReactElement {
  const [brush, setBrush] = useState(FIRST_BRUSH);
  return (
    <DrawingTools
      brush={brush}
      onBrush={setBrush}
      can={{ undo: true, redo: false, clear: true }}
      onEdit={() => undefined}
    />
  );
}

export const AfterAStroke: StoryObj = { render: () => <Tools /> };
