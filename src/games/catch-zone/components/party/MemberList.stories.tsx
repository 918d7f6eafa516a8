import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { Panel } from '../../../../ui/Panel';
import { MemberList } from './MemberList';
import { sampleMembers } from './storyParty';

interface Args {
  joined: number;
  camera: boolean;
}

/** Who has joined a party and with what, the animals that are still free, and how to join. */
export default {
  title: 'Catch Zone/Party/MemberList',
  args: { joined: 2, camera: true },
  argTypes: { joined: { control: { type: 'range', min: 0, max: 4 } } },
  render: ({ joined, camera }) => (
    <Panel style={{ maxWidth: '27rem' }}>
      <MemberList
        members={sampleMembers(joined)}
        camera={camera}
        linked={false}
        onJoin={fn()}
        onLeave={fn()}
      />
    </Panel>
  ),
} satisfies Meta<Args>;

export const TwoJoined: StoryObj<Args> = {};
export const EmptyWithoutCamera: StoryObj<Args> = { args: { joined: 0, camera: false } };
export const Full: StoryObj<Args> = { args: { joined: 4 } };
