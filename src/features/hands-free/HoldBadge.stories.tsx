import type { Meta, StoryObj } from '@storybook/react-vite';
import { ArrowUp, Play } from 'lucide-react';
import { useMemo } from 'react';
import { useTexts } from '../../platform/language';
import { Button } from '../../ui/Button';
import { Replay } from '../../ui/Replay';
import { HoldBadge } from './HoldBadge';
import { HANDS_FREE_TEXTS } from './texts';

const meta: Meta<{ holdSeconds: number }> = {
  title: 'Hands-free/HoldBadge',
  args: { holdSeconds: 0 },
  render: function Chosen({ holdSeconds }) {
    const texts = useTexts(HANDS_FREE_TEXTS);
    const hold = useMemo(() => (holdSeconds > 0 ? { ms: holdSeconds * 1000 } : null), [holdSeconds]);
    return (
      <Replay>
        <Button variant="primary" size="large" icon={Play} aria-label="Start" data-head-selected />
        <HoldBadge icon={ArrowUp} hold={hold}>
          {texts.badge.nod}
        </HoldBadge>
      </Replay>
    );
  },
};
export default meta;

export const Chosen: StoryObj = {};
export const Pressing: StoryObj = { args: { holdSeconds: 1.4 } };
