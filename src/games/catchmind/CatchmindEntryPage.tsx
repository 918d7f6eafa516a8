import type { ReactElement } from 'react';
import { EntryPage } from '../../features/rooms/entry/EntryPage';
import { CATCHMIND_CLIENT } from './client';

/** Where Catchmind's rooms are made and joined. */
export function CatchmindEntryPage(): ReactElement {
  return <EntryPage game={CATCHMIND_CLIENT} />;
}
