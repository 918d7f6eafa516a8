import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ButtonProps } from '../../ui/Button';
import { oneOf } from '../../ui/stories/controls';
import { languageGrid } from '../../ui/stories/grid';
import { InstallButton } from './InstallButton';
import { useInstallOffer } from './installOffer';

interface Args {
  size: ButtonProps['size'];
}

function makeOffer(): void {
  useInstallOffer.setState({ offer: { prompt: async () => makeOffer() } });
}

/** Installs the arcade as an app. It is there only while the browser offers to. */
const meta: Meta<Args> = {
  title: 'Shared/Site/InstallButton',
  args: { size: 'medium' },
  argTypes: {
    size: oneOf(['small', 'medium', 'large'], 'Its size.'),
  },
  beforeEach: makeOffer,
  render: (args) => <InstallButton {...args} />,
};
export default meta;

type Story = StoryObj<Args>;

export const Offered: Story = {};

export const Languages = languageGrid(meta, { Offered }, { width: 14 });
