import type { Meta, StoryObj } from '@storybook/react-vite';
import { Button } from './Button';
import { Actions, Hint, Panel } from './Panel';
import { described } from './stories/controls';
import { inBox } from './stories/frames';
import { stateGrid } from './stories/grid';

interface Args {
  heading: string;
  text: string;
  hint: string;
  buttons: string;
}

/**
 * The card that holds nearly everything outside a running game. It stacks a heading, text, a quieter hint and
 * a row of buttons that wraps.
 */
const meta: Meta<Args> = {
  title: 'Components/Panel',
  args: {
    heading: 'Saved data',
    text: 'Take your scores to another computer.',
    hint: 'Nothing is sent anywhere.',
    buttons: 'Export, Import',
  },
  argTypes: {
    heading: described('Its heading.'),
    text: described('Its text.'),
    hint: described('The quieter line.'),
    buttons: described('Their labels, with commas between.'),
  },
  decorators: [inBox(28)],
  render: ({ heading, text, hint, buttons }) => (
    <Panel>
      <h2>{heading}</h2>
      <p>{text}</p>
      <Hint>{hint}</Hint>
      <Actions>
        {buttons.split(',').map((label, index) => (
          <Button key={index}>{label}</Button>
        ))}
      </Actions>
    </Panel>
  ),
};
export default meta;

type Story = StoryObj<Args>;

export const English: Story = {};
export const Korean: Story = {
  args: {
    heading: '저장된 데이터',
    text: '점수를 다른 컴퓨터로 옮겨요.',
    hint: '어디로도 보내지 않아요.',
    buttons: '내보내기, 가져오기',
  },
};

export const Languages = stateGrid(meta, { English, Korean }, { width: 24 });
