import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ReactElement } from 'react';
import { useLanguage } from '../../../../platform/language';
import { described, NO_CONTROLS, range } from '../../../../ui/stories/controls';
import { languageGrid } from '../../../../ui/stories/grid';
import { Sequence, type Step } from '../../../../ui/stories/Sequence';
import { STAGE_LIST } from '../../journey/stageList';
import { asMessage } from '../../stories/frames';
import { LevelBanner } from './LevelBanner';

interface Args {
  visible: boolean;
  level: number;
  journey: boolean;
}

function Banner({ visible, level, journey }: Args): ReactElement {
  const language = useLanguage();
  const stage = STAGE_LIST[level - 1];
  const shown = journey && stage ? { stage: stage.id, name: stage.name[language] } : level;
  return <LevelBanner level={visible ? shown : null} />;
}

const GONE: Step<Args> = { caption: 'It shrinks away', args: { visible: false }, seconds: 0.7 };
const STEPS: Step<Args>[] = [
  { caption: 'An easy level pops in', args: { level: 2 } },
  GONE,
  { caption: 'A normal level', args: { visible: true, level: 3 } },
  GONE,
  { caption: 'A hard level', args: { visible: true, level: 5 } },
  GONE,
  { caption: 'A very hard level', args: { visible: true, level: 8 } },
];

/**
 * Announces a new level for two seconds, with a picture and a word for its difficulty. In the Journey it
 * names the stage.
 */
const meta: Meta<Args> = {
  title: 'Catch Zone/HUD/LevelBanner',
  parameters: { layout: 'fullscreen' },
  args: { visible: true, level: 2, journey: false },
  argTypes: {
    visible: described('Switch it to see it come and go.'),
    level: range(1, 20, 'The level that begins.'),
    journey: described('It names a stage of the Journey instead.'),
  },
  decorators: asMessage,
  render: (args) => <Banner {...args} />,
};
export default meta;

type Story = StoryObj<Args>;

export const Easy: Story = {};
export const Animation: Story = {
  parameters: NO_CONTROLS,
  render: (from) => (
    <Sequence from={from} steps={STEPS}>
      {(args) => <Banner {...args} />}
    </Sequence>
  ),
};
export const Normal: Story = { args: { level: 3 } };
export const Hard: Story = { args: { level: 5 } };
export const VeryHard: Story = { args: { level: 8 } };
export const Stage: Story = { args: { level: 7, journey: true } };

export const States = languageGrid(meta, { Easy, Normal, Hard, VeryHard, Stage }, { width: 15, height: 19 });
