import type { Meta, StoryObj } from '@storybook/react-vite';
import { StagedCamera } from '../../camera/StagedCamera';
import type { SetupStart } from '../handsFreeStore';
import { Setup } from './Setup';

const meta: Meta<{ from: SetupStart; turning: boolean }> = {
  title: 'Hands-free/Setup',
  args: { from: 'begin', turning: false },
  argTypes: { from: { control: 'inline-radio', options: ['begin', 'offerDwell'] } },
  render: ({ from, turning }) => (
    <StagedCamera heads={Number(turning)}>
      <Setup from={from} onClose={() => undefined} />
    </StagedCamera>
  ),
};
export default meta;

export const FirstQuestion: StoryObj = {};
export const AnsweredByTurning: StoryObj = { args: { turning: true } };
export const AfterACalibrationWithoutANod: StoryObj = { args: { from: 'offerDwell' } };
