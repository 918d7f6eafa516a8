import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ReactElement } from 'react';
import { useLanguage } from '../../../../platform/language';
import { described } from '../../../../ui/stories/controls';
import { inBox } from '../../../../ui/stories/frames';
import { languageGrid } from '../../../../ui/stories/grid';
import { MAP_CONTROL, mapOf } from '../../stories/controls';
import { BorderToast } from './BorderToast';

interface Args {
  mapId: string;
  reward: number;
  faster: boolean;
}

function Greeting({ mapId, ...props }: Args): ReactElement {
  return <BorderToast {...props} country={mapOf(mapId).displayName[useLanguage()]} />;
}

/**
 * Greets the next country of an endless run, with the border's reward and a warning if the speed has risen.
 */
const meta: Meta<Args> = {
  title: 'Mileage Run/Run/BorderToast',
  args: { mapId: 'china', reward: 300, faster: true },
  argTypes: {
    mapId: MAP_CONTROL,
    reward: described('The mileage for crossing.'),
    faster: described('The speed has risen.'),
  },
  decorators: [inBox(26)],
  render: (args) => <Greeting {...args} />,
};
export default meta;

type Story = StoryObj<Args>;

export const Faster: Story = {};
export const SameSpeed: Story = { args: { faster: false } };

export const Languages = languageGrid(meta, { Faster, SameSpeed }, { width: 26 });
