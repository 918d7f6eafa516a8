import { DocsContainer, type DocsContainerProps } from '@storybook/addon-docs/blocks';
import type { ReactElement } from 'react';
import { theme } from '../theme';
import './page.css';

export default function ThemedContainer(props: DocsContainerProps): ReactElement {
  return <DocsContainer {...props} theme={theme} />;
}
