import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ReactElement } from 'react';
import { AnimatedBoss, type AnimatedBossProps } from './AnimatedBoss';
import { BOSS_STATES } from './bosses/bossDrawing';
import { Customer, type CustomerProps } from './Customer';
import type { MusicVariation } from './notation';
import { Scenery } from './Scenery';
import { worldTheme } from './theme';
import { useWorldMusic } from './useWorldMusic';
import { WORLD_IDS, type WorldId } from './worldIds';

const world = { control: 'inline-radio', options: WORLD_IDS } as const;

const meta: Meta = { title: 'Catch Zone/Worlds' };
export default meta;

interface WorldArgs {
  world: WorldId;
  music: MusicVariation | 'off';
}

function WorldWithMusic({ world, music }: WorldArgs): ReactElement {
  useWorldMusic(world, music === 'off' ? { playing: false } : { playing: true, variation: music });
  return (
    <div className={worldTheme(world)} style={{ position: 'fixed', inset: 0 }}>
      <Scenery world={world} />
      <div style={{ position: 'relative', height: '4rem', background: 'var(--world-canopy)' }} />
    </div>
  );
}

/** Browsers play sound only after a click on the picture. */
export const SceneryAndMusic: StoryObj<WorldArgs> = {
  args: { world: 'orchard', music: 'off' },
  argTypes: { world, music: { control: 'inline-radio', options: ['off', 'normal', 'fever', 'boss'] } },
  render: (args) => <WorldWithMusic {...args} />,
};

/** Each world as a wide screen shows it, and as an upright phone does. */
export const AllWorlds: StoryObj = {
  render: () => (
    <div style={{ display: 'flex', flexWrap: 'wrap', gap: '0.5rem' }}>
      {['16 / 9', '9 / 16'].flatMap((aspectRatio) =>
        WORLD_IDS.map((id) => (
          <div key={id + aspectRatio} style={{ position: 'relative', height: '12rem', aspectRatio }}>
            <Scenery world={id} />
          </div>
        )),
      )}
    </div>
  ),
};

export const OneBoss: StoryObj<AnimatedBossProps> = {
  args: { world: 'orchard', state: 'idle', angry: false },
  argTypes: { world, state: { control: 'inline-radio', options: BOSS_STATES } },
  render: (args) => (
    <div style={{ width: 'min(20rem, 80vw)', margin: '2rem auto' }}>
      <AnimatedBoss {...args} />
    </div>
  ),
};

export const AllBosses: StoryObj<{ angry: boolean }> = {
  args: { angry: false },
  render: ({ angry }) => (
    <div style={{ display: 'grid', gridTemplateColumns: 'repeat(5, minmax(0, 10rem))', gap: '1.5rem' }}>
      {WORLD_IDS.flatMap((id) =>
        BOSS_STATES.map((state) => <AnimatedBoss key={id + state} world={id} state={state} angry={angry} />),
      )}
    </div>
  ),
};

export const Customers: StoryObj<Pick<CustomerProps, 'mood'>> = {
  args: { mood: 'waiting' },
  argTypes: { mood: { control: 'inline-radio', options: ['waiting', 'happy', 'sad'] } },
  render: ({ mood }) => (
    <div style={{ display: 'grid', gridTemplateColumns: 'repeat(4, minmax(0, 8rem))', gap: '1rem' }}>
      {[0, 1, 2, 3].map((index) => (
        <Customer key={index} index={index} mood={mood} />
      ))}
    </div>
  ),
};
