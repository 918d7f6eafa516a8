import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { Panel } from '../../../../ui/Panel';
import { described, range } from '../../../../ui/stories/controls';
import { languageGrid } from '../../../../ui/stories/grid';
import { sampleMembers } from '../../stories/party';
import { MemberList } from './MemberList';

interface Args {
  joined: number;
  camera: boolean;
}

/** Who has joined a party and with what, the animals that are still free, and how to join. */
const meta = {
  title: 'Catch Zone/Party/MemberList',
  args: { joined: 2, camera: true },
  argTypes: {
    joined: range(0, 4, 'How many have joined.'),
    camera: described('The camera is on, so faces can join.'),
  },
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
export default meta;

export const TwoJoined: StoryObj<Args> = {};
export const EmptyWithoutCamera: StoryObj<Args> = { args: { joined: 0, camera: false } };
export const Full: StoryObj<Args> = { args: { joined: 4 } };

export const Languages = languageGrid(meta, { TwoJoined, EmptyWithoutCamera }, { width: 27 });
