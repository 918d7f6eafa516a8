import type { ReactElement } from 'react';
import { EntryPage } from '../../../features/rooms/entry/EntryPage';
import { RACE_CLIENT } from './client';

/** Where races are made and joined. */
export default function RaceEntryPage(): ReactElement {
  return <EntryPage game={RACE_CLIENT} />;
}
