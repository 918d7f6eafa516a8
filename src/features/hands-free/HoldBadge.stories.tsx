import type { Meta, StoryObj } from '@storybook/react-vite';
import { ArrowUp } from 'lucide-react';
import { useMemo, type ReactElement } from 'react';
import { useTexts } from '../../platform/language';
import { range } from '../../ui/stories/controls';
import { languageGrid } from '../../ui/stories/grid';
import { HoldBadge } from './HoldBadge';
import { HANDS_FREE_TEXTS } from './texts';

interface Args {
  holdSeconds: number;
}

function Badge({ holdSeconds }: Args): ReactElement {
  const texts = useTexts(HANDS_FREE_TEXTS);
  const hold = useMemo(() => (holdSeconds > 0 ? { ms: holdSeconds * 1000 } : null), [holdSeconds]);
  return (
    <HoldBadge icon={ArrowUp} hold={hold}>
      {texts.badge.nod}
    </HoldBadge>
  );
}

/**
 * Stays beside the control that the head has chosen, and says how to press it. Its ring fills while the
 * movement is held.
 */
const meta: Meta<Args> = {
  title: 'Shared/Hands-free/HoldBadge',
  args: { holdSeconds: 0 },
  argTypes: {
    holdSeconds: range(0, 3, 'How long a press takes. At 0, nothing is held.', 0.1),
  },
  render: (args) => <Badge {...args} />,
};
export default meta;

type Story = StoryObj<Args>;

export const Chosen: Story = {};
export const Pressing: Story = { args: { holdSeconds: 1.4 } };

export const Languages = languageGrid(meta, { Chosen, Pressing }, { width: 14 });
