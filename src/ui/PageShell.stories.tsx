import type { Meta, StoryObj } from '@storybook/react-vite';
import { PageShell } from './PageShell';
import { Hint, Panel } from './Panel';
import { described, range } from './stories/controls';

interface Args {
  title: string;
  wide: boolean;
  panels: number;
}

/** The frame of a page that scrolls, such as the settings: a way home, a title and a column of panels. */
const meta: Meta<Args> = {
  title: 'Components/PageShell',
  parameters: { layout: 'fullscreen' },
  args: { title: 'Settings', wide: false, panels: 2 },
  argTypes: {
    title: described('The name of the page.'),
    wide: described('Has room for two columns.'),
    panels: range(1, 8, 'How many panels it holds.'),
  },
  render: ({ panels, ...props }) => (
    <PageShell {...props}>
      {Array.from({ length: panels }, (_, index) => (
        <Panel key={index}>
          <h2>Section {index + 1}</h2>
          <Hint>Each topic has a panel of its own.</Hint>
        </Panel>
      ))}
    </PageShell>
  ),
};
export default meta;

type Story = StoryObj<Args>;

export const Narrow: Story = {};
export const Wide: Story = { args: { wide: true } };
