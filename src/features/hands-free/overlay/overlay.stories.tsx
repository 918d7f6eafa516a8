import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { StagedCamera } from '../../camera/StagedCamera';
import { HandsFreeButton } from '../HandsFreeButton';
import { createHeadFeedback } from '../input/headControl';
import { HeadBar } from './HeadBar';
import { HeadPointer } from './HeadPointer';
import { NeedsHandNotice } from './NeedsHandNotice';
import { OptionList } from './OptionList';

export default { title: 'Hands-free/Overlay' } satisfies Meta;

const nothing = (): void => undefined;

export const Bar: StoryObj<{ scrolls: boolean }> = {
  args: { scrolls: true },
  render: ({ scrolls }) => (
    <StagedCamera heads={1}>
      <HeadBar onScroll={scrolls ? nothing : undefined} />
    </StagedCamera>
  ),
};

export const Pointer: StoryObj<{ holdSeconds: number }> = {
  args: { holdSeconds: 1.5 },
  render: ({ holdSeconds }) => {
    const feedback = createHeadFeedback();
    feedback.setState({
      pointer: { x: 120, y: 80 },
      hold: holdSeconds > 0 ? { ms: holdSeconds * 1000 } : null,
    });
    return <HeadPointer feedback={feedback} />;
  },
};

export const OptionsOfASelect: StoryObj = {
  render: function Options() {
    const [select, setSelect] = useState<HTMLSelectElement | null>(null);
    return (
      <>
        <select ref={setSelect} aria-label="Rounds" defaultValue={5}>
          {[3, 5, 8, 10].map((rounds) => (
            <option key={rounds}>{rounds}</option>
          ))}
        </select>
        {select && <OptionList select={select} onClose={nothing} />}
      </>
    );
  },
};

export const NeedsAHand: StoryObj = { render: () => <NeedsHandNotice needs="file" onDone={nothing} /> };
export const HomePageButton: StoryObj = { render: () => <HandsFreeButton /> };
