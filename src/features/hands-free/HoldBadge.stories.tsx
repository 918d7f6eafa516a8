import type { Meta, StoryObj } from '@storybook/react-vite';
import { Play } from 'lucide-react';
import { useTexts } from '../../platform/language';
import { Button } from '../../ui/Button';
import { Replay } from '../../ui/Replay';
import { HoldBadge } from './HoldBadge';
import { PRESS_MS } from './pressPose';
import { HANDS_FREE_TEXTS } from './texts';

const meta = {
  title: 'Play/Hands-free',
  component: HoldBadge,
  args: { holdMs: null, arrow: 'up' },
  render: function Chosen(args) {
    const texts = useTexts(HANDS_FREE_TEXTS);
    return (
      <Replay>
        <Button variant="primary" size="large" icon={Play} aria-label="Start" data-head-selected />
        <HoldBadge {...args}>{texts.press[args.arrow ?? 'up']}</HoldBadge>
      </Replay>
    );
  },
} satisfies Meta<typeof HoldBadge>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Chosen: Story = {};
export const Pressing: Story = { args: { holdMs: PRESS_MS.up } };
export const WithAThreePoseModel: Story = { args: { holdMs: PRESS_MS.right, arrow: 'right' } };
