import type { Meta, StoryObj } from '@storybook/react-vite';
import { described, NO_CONTROLS, oneOf } from '../../../../ui/stories/controls';
import { languageGrid } from '../../../../ui/stories/grid';
import { Sequence, type Step } from '../../../../ui/stories/Sequence';
import { asMessage } from '../../stories/frames';
import { WarningToast, type WarningToastProps } from './WarningToast';

interface Args {
  visible: boolean;
  lives: WarningToastProps['lives'];
}

const STEPS: Step<Args>[] = [
  { caption: 'All is well', args: { visible: false } },
  { caption: 'It pops in after a miss', args: { visible: true }, seconds: 2 },
  { caption: 'It shrinks away', args: { visible: false } },
  { caption: 'On a stage, it warns of the last heart', args: { visible: true, lives: 'hearts' } },
];

/**
 * Warns that one more mistake will end the run. It appears below the place where items enter, and behind
 * them, so that it hides nothing.
 */
const meta: Meta<Args> = {
  title: 'Catch Zone/HUD/WarningToast',
  parameters: { layout: 'fullscreen' },
  args: { visible: true, lives: 'misses' },
  argTypes: {
    visible: described('Switch it to see it come and go.'),
    lives: oneOf(['misses', 'hearts'], 'What is about to run out.'),
  },
  decorators: asMessage,
  render: (args) => <WarningToast {...args} />,
};
export default meta;

type Story = StoryObj<Args>;

export const LastMiss: Story = {};
export const Animation: Story = {
  parameters: NO_CONTROLS,
  render: (from) => (
    <Sequence from={from} steps={STEPS}>
      {(args) => <WarningToast {...args} />}
    </Sequence>
  ),
};
export const LastHeart: Story = { args: { lives: 'hearts' } };

export const States = languageGrid(meta, { LastMiss, LastHeart }, { width: 15, height: 19 });
