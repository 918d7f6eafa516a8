import type { Meta, StoryObj } from '@storybook/react-vite';
import { Play } from 'lucide-react';
import { Button, IconButton, type ButtonProps } from './Button';
import { described, oneOf } from './stories/controls';
import { interactionGrid, stateGrid } from './stories/grid';

interface Args {
  label: string;
  variant: ButtonProps['variant'];
  size: ButtonProps['size'];
  shows: 'both' | 'label' | 'icon';
  on: boolean;
  chosenByHead: boolean;
  disabled: boolean;
}

/**
 * Starts an action. A screen has one **primary** button, which is also where a head or a gamepad begins.
 * **Danger** is for what cannot be undone, and **quiet** for what should not compete. With an icon alone it
 * is round, and its label becomes its tooltip.
 */
const meta: Meta<Args> = {
  title: 'Components/Button',
  args: {
    label: 'Play',
    variant: 'plain',
    size: 'medium',
    shows: 'both',
    on: false,
    chosenByHead: false,
    disabled: false,
  },
  argTypes: {
    label: described('Its words.'),
    variant: oneOf(['primary', 'plain', 'danger', 'quiet'], 'How much it stands out.'),
    size: oneOf(['small', 'medium', 'large'], 'Even the small one is 44 px high.'),
    shows: oneOf(['both', 'label', 'icon'], 'Its label, its icon or both.'),
    on: described('A toggle that is switched on.'),
    chosenByHead: described('The head or a gamepad has chosen it.'),
    disabled: described('It cannot be pressed.'),
  },
  render({ label, shows, on, chosenByHead, ...look }) {
    const props = {
      ...look,
      'aria-pressed': on || undefined,
      'data-head-selected': chosenByHead || undefined,
    };
    if (shows === 'icon') return <IconButton {...props} icon={Play} label={label} />;
    return (
      <Button {...props} icon={shows === 'both' ? Play : undefined}>
        {label}
      </Button>
    );
  },
};
export default meta;

type Story = StoryObj<Args>;

export const Primary: Story = { args: { variant: 'primary' } };
export const Plain: Story = {};
export const Danger: Story = { args: { variant: 'danger', label: 'End game', shows: 'label' } };
export const Quiet: Story = { args: { variant: 'quiet' } };
export const IconOnly: Story = { args: { shows: 'icon' } };
export const Small: Story = { args: { size: 'small' } };
export const Large: Story = { args: { size: 'large', variant: 'primary' } };
export const On: Story = { args: { on: true } };
export const ChosenByHead: Story = { args: { chosenByHead: true } };
export const Disabled: Story = { args: { disabled: true } };
export const Korean: Story = { args: { label: '시작하기' } };

export const Interaction = interactionGrid(meta, { Primary, Plain, Danger, Quiet, IconOnly }, { width: 10 });

export const States = stateGrid(
  meta,
  { Small, Plain, Large, On, ChosenByHead, Disabled, Korean },
  { width: 8 },
);
