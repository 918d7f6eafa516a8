import type { ReactElement } from 'react';
import { defineTexts, useTexts } from '../../../platform/language';
import { EntryForm } from './EntryForm';
import { fetchListedRooms, fetchServerInfo } from '../connection/api';
import { useAnswer } from '../useAnswer';
import { useEnterRoom } from '../useEnterRoom';
import { EntryLayout } from './EntryLayout';
import { ProblemPage } from '../room/ProblemPage';

const TEXTS = defineTexts({
  en: { title: 'Draw and guess with friends' },
  ko: { title: '친구들과 그리고 맞혀요' },
});

const LIST_EVERY_MS = 10_000;

function Entry(): ReactElement {
  const { title } = useTexts(TEXTS);
  const enter = useEnterRoom();
  const [listed] = useAnswer(fetchListedRooms, LIST_EVERY_MS);
  return (
    <EntryLayout>
      <h2>{title}</h2>
      <EntryForm enter={enter} listed={listed?.ok ? listed.value.rooms : []} />
    </EntryLayout>
  );
}

/** The form is there at once, and gives way if the server turns out not to be. */
export function CatchmindEntryPage(): ReactElement {
  const [server, askAgain] = useAnswer(fetchServerInfo);
  return server?.ok === false ? <ProblemPage problem={server.failure} onRetry={askAgain} /> : <Entry />;
}
