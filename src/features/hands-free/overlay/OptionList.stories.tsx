import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ReactElement } from 'react';
import { fn } from 'storybook/test';
import { described } from '../../../ui/stories/controls';
import { OptionList } from './OptionList';

interface Args {
  options: string;
}

function Options({ options }: Args): ReactElement {
  const [select, setSelect] = useState<HTMLSelectElement | null>(null);
  return (
    <>
      <select ref={setSelect} aria-label="Rounds" style={{ marginBottom: 'var(--space-4)' }}>
        {options.split(',').map((name, index) => (
          <option key={index}>{name}</option>
        ))}
      </select>
      {select && <OptionList select={select} onClose={fn()} />}
    </>
  );
}

/** A drop-down list's options as buttons, since the browser opens its own list only for a hand. */
const meta: Meta<Args> = {
  title: 'Shared/Hands-free/OptionList',
  args: { options: '3, 5, 8, 10' },
  argTypes: {
    options: described('Their names, with commas between.'),
  },
  render: (args) => <Options key={args.options} {...args} />,
};
export default meta;

type Story = StoryObj<Args>;

export const Rounds: Story = {};
