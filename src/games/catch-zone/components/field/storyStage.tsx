import type { Decorator } from '@storybook/react-vite';
import { Replay } from '../../../../ui/Replay';
import { Scenery } from '../../worlds/Scenery';
import { worldTheme } from '../../worlds/theme';
import { Field } from './Field';
import fieldStyles from './Field.module.css';

/** Puts a story in the orchard, as large as the window. */
export const inOrchard: Decorator = (Story) => (
  <div className={worldTheme('orchard')} style={{ position: 'fixed', inset: 0 }}>
    <Scenery world="orchard" />
    <Replay>
      <Story />
    </Replay>
  </div>
);

/** Lanes, baskets and items take their size from a field. List it before `inOrchard`. */
export const inField: Decorator = (Story) => (
  <Field style={{ height: '100%', maxWidth: '100vh', margin: 'auto' }}>
    <Story />
  </Field>
);

const inMessages: Decorator = (Story) => (
  <div className={fieldStyles.messages}>
    <Story />
  </div>
);

/** The top of a player's side, where the bar of lives stands. */
export const aboveLanes: Decorator = (Story) => (
  <div
    className={fieldStyles.side}
    style={{ position: 'relative', height: '100%', maxWidth: '100vh', margin: 'auto' }}
  >
    <Story />
  </div>
);

export const asMessage = [inMessages, inField, inOrchard];
