import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { Panel } from '../../ui/Panel';
import { Replay } from '../../ui/Replay';
import { StagedCamera } from '../camera/StagedCamera';
import { BreakNotice } from './BreakNotice';
import { Countdown } from './Countdown';
import { GameToolbar } from './GameToolbar';
import { MissingPoses } from './MissingPoses';
import { PauseMenu } from './PauseMenu';
import { RelaxedButton, RelaxedFields } from './RelaxedControl';

export default { title: 'Play/Game frame' } satisfies Meta;

const commands = { start: fn(), go: fn(), pause: fn(), resume: fn(), quit: fn() };
const play = { commands, absence: null, camera: false, chooseCamera: fn() };

export const CountingDown: StoryObj = {
  render: () => (
    <Replay>
      <Countdown onDone={commands.go} />
    </Replay>
  ),
};
export const Paused: StoryObj = { render: () => <PauseMenu play={play} /> };
export const FaceLost: StoryObj = {
  render: () => <PauseMenu play={{ ...play, camera: true, absence: 'lost' }} />,
};
export const SecondPlayerMissing: StoryObj = {
  render: () => <PauseMenu play={{ ...play, camera: true, absence: 'second-player' }} />,
};
export const BreakSuggested: StoryObj = { render: () => <BreakNotice /> };
export const ToolbarInAMenu: StoryObj = {
  render: () => <GameToolbar play={{ commands, canPause: true, phase: 'ready' }} />,
};
export const ToolbarInARun: StoryObj = {
  render: () => <GameToolbar play={{ commands, canPause: true, phase: 'playing' }} />,
};
export const Relaxed: StoryObj = {
  render: () => (
    <Panel>
      <RelaxedButton levels />
      <RelaxedFields levels />
    </Panel>
  ),
};
export const ModelWithoutUpAndDown: StoryObj = {
  render: () => (
    <StagedCamera state={{ poses: ['left', 'center', 'right'], modelName: 'my-model' }}>
      <MissingPoses needed={['up', 'down']} />
    </StagedCamera>
  ),
};
