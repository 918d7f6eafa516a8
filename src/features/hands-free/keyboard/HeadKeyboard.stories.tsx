import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { HeadKeyboard } from './HeadKeyboard';

const meta: Meta<{ field: 'name' | 'message'; bySteps: boolean }> = {
  title: 'Hands-free/HeadKeyboard',
  args: { field: 'name', bySteps: true },
  argTypes: { field: { control: 'inline-radio', options: ['name', 'message'] } },
  render: function Typing({ field, bySteps }) {
    const [input, setInput] = useState<HTMLInputElement | null>(null);
    return (
      <>
        <form onSubmit={(event) => event.preventDefault()}>
          <input
            key={field}
            ref={setInput}
            aria-label={field}
            {...(field === 'name' ? { autoComplete: 'nickname' } : { enterKeyHint: 'send' })}
          />
        </form>
        {input && (
          <HeadKeyboard
            key={field}
            field={input}
            onClose={() => undefined}
            onChoose={bySteps ? (key) => key.focus() : undefined}
          />
        )}
      </>
    );
  },
};
export default meta;

export const NameBySteps: StoryObj = {};
export const GuessByPointer: StoryObj = { args: { field: 'message', bySteps: false } };
