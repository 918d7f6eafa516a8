import type { Meta, StoryObj } from '@storybook/react-vite';
import { Button } from './Button';
import { Dialog } from './Dialog';
import { described } from './stories/controls';
import { Stateful } from './stories/Stateful';

interface Args {
  title: string;
  text: string;
  button: string;
}

/**
 * A panel over a dimmed page, for something that must be settled first. It keeps the focus, and the head's
 * choice, inside itself. Esc closes it.
 */
const meta: Meta<Args> = {
  title: 'Components/Dialog',
  parameters: { layout: 'fullscreen' },
  args: { title: 'Leave the room?', text: 'You can come back with the same link.', button: 'Leave' },
  argTypes: {
    title: described('Its heading.'),
    text: described('Its text.'),
    button: described('The label of its button.'),
  },
  render: ({ title, text, button }) => (
    <Stateful<boolean> initial>
      {(open, setOpen) =>
        open ? (
          <Dialog title={title} onClose={() => setOpen(false)}>
            <p>{text}</p>
            <Button variant="primary" onClick={() => setOpen(false)}>
              {button}
            </Button>
          </Dialog>
        ) : (
          <Button style={{ margin: 'var(--space-4)' }} onClick={() => setOpen(true)}>
            Open
          </Button>
        )
      }
    </Stateful>
  ),
};
export default meta;

type Story = StoryObj<Args>;

export const English: Story = {};
export const Korean: Story = {
  args: { title: '방에서 나갈까요?', text: '같은 링크로 다시 들어올 수 있어요.', button: '나가기' },
};
