import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { described, oneOf } from '../../../ui/stories/controls';
import { HeadKeyboard } from './HeadKeyboard';

/**
 * The on-screen keyboard, for typing a name or a guess by head in either language. It repeats the text, since
 * it may cover the field.
 */
const meta: Meta<{ field: 'name' | 'message'; bySteps: boolean }> = {
  title: 'Shared/Hands-free/HeadKeyboard',
  args: { field: 'name', bySteps: true },
  argTypes: {
    field: oneOf(['name', 'message'], 'What is being typed.'),
    bySteps: described('The head steps from key to key, and does not point.'),
  },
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
