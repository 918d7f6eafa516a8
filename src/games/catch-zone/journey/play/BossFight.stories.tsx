import type { Meta, StoryObj } from '@storybook/react-vite';
import { aboveLanes, inOrchard } from '../../components/field/storyStage';
import { BOSS_STATES } from '../../worlds/bosses/bossDrawing';
import { WORLD_IDS } from '../../worlds/worldIds';
import { BossFight } from './BossFight';
import styles from './cast.module.css';

const meta = {
  title: 'Catch Zone/Journey stage/BossFight',
  component: BossFight,
  decorators: [
    (Story) => (
      <div className={styles.cast} data-boss>
        <Story />
      </div>
    ),
    aboveLanes,
    inOrchard,
  ],
  args: { world: 'orchard', state: 'idle', angry: false, lane: 1, health: 1 },
  argTypes: {
    world: { control: 'inline-radio', options: WORLD_IDS },
    state: { control: 'inline-radio', options: BOSS_STATES },
    lane: { control: { type: 'range', min: 0, max: 2, step: 0.5 } },
    health: { control: { type: 'range', min: 0, max: 1, step: 0.05 } },
  },
} satisfies Meta<typeof BossFight>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Start: Story = {};
export const WindingUp: Story = { args: { state: 'telegraphing', lane: 0, health: 0.8 } };
export const Hit: Story = { args: { state: 'hit', angry: true, lane: 2, health: 0.3 } };
export const Beaten: Story = { args: { state: 'beaten', health: 0 } };
