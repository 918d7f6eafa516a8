import type { Decorator } from '@storybook/react-vite';
import { Replay } from '../../../../ui/Replay';
import { Field } from './Field';
import fieldStyles from './Field.module.css';
import { Orchard } from '../Orchard';

/** Puts a story in the orchard, as large as the window. */
export const inOrchard: Decorator = (Story) => (
  <div style={{ position: 'fixed', inset: 0 }}>
    <Orchard />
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

export const asMessage = [inMessages, inField, inOrchard];
