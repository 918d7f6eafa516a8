import type { Meta, StoryObj } from '@storybook/react-vite';
import { Button } from './Button';
import { Notice, type NoticeProps } from './Notice';
import { described, oneOf } from './stories/controls';
import { inBox } from './stories/frames';
import { stateGrid } from './stories/grid';

interface Args {
  tone: NoticeProps['tone'];
  title: string;
  text: string;
  button: string;
}

/**
 * A message in the flow of the page. An error says what went wrong and then the next step. Each tone has its
 * own icon, so colour is never the only sign.
 */
const meta: Meta<Args> = {
  title: 'Components/Notice',
  args: { tone: 'info', title: '', text: 'Scores are saved in this browser.', button: '' },
  argTypes: {
    tone: oneOf(['info', 'success', 'error'], 'What kind of news it is.'),
    title: described('A bold first line.'),
    text: described('The message.'),
    button: described('The label of a button for the next step.'),
  },
  decorators: [inBox(34)],
  render: ({ text, button, ...props }) => (
    <Notice {...props} action={button && <Button size="small">{button}</Button>}>
      {text}
    </Notice>
  ),
};
export default meta;

type Story = StoryObj<Args>;

export const Info: Story = {};
export const Success: Story = { args: { tone: 'success', text: 'The link is copied.' } };
export const Failure: Story = {
  args: {
    tone: 'error',
    title: 'The camera is busy',
    text: 'Close other apps that use it.',
    button: 'Try again',
  },
};
export const Korean: Story = {
  args: {
    tone: 'error',
    title: '카메라를 쓸 수 없어요',
    text: '카메라를 쓰는 다른 앱을 닫아 주세요.',
    button: '다시 시도',
  },
};

export const States = stateGrid(meta, { Info, Success, Failure, Korean }, { width: 26 });
