import type { Meta, StoryObj } from '@storybook/react-vite';
import { useEffect } from 'react';
import { createEmitter } from '../../../../core/emitter';
import type { Item, ItemKind, RunEvent } from '../../rules/run';
import type { PlayerEvent } from '../../store';
import { Basket } from './Basket';
import { CatchEffects } from './CatchEffects';
import { inField, inOrchard } from './storyStage';

const meta = {
  title: 'Catch Zone/CatchEffects',
  component: CatchEffects,
  decorators: [inField, inOrchard],
  args: { events: createEmitter<PlayerEvent>(), player: 0, missesCount: true },
} satisfies Meta<typeof CatchEffects>;
export default meta;

type Story = StoryObj<typeof meta>;

function item(kind: ItemKind): Item {
  return { id: 1, kind, zone: 'center', bornStep: 0, fallSteps: 240, passed: false };
}

function after(event: RunEvent): Story {
  return {
    render: function Effects(args) {
      useEffect(() => args.events.emit({ ...event, player: args.player }), [args]);
      return (
        <>
          <Basket zone="center" catches={1} />
          <CatchEffects {...args} />
        </>
      );
    },
  };
}

export const Catch = after({ type: 'caught', item: item('orange'), points: 200 });
export const Gift = after({ type: 'collected', item: item('heart') });
export const Blocked = after({ type: 'shielded', item: item('bomb') });
export const BombInTimed = after({ type: 'exploded', item: item('bomb'), pointsLost: 300 });
export const BossHit = after({ type: 'bossHit', item: item('pear') });
export const Miss = after({ type: 'missed', item: item('apple') });
