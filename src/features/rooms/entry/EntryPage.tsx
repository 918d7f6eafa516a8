import { useCallback, type ReactElement } from 'react';
import { useTexts } from '../../../platform/language';
import { useApiRequest } from '../connection/useApiRequest';
import { useRoomServer } from '../connection/useRoomServer';
import type { GameClient } from '../game';
import { ProblemPage } from '../problems/ProblemPage';
import { EntryForm } from './EntryForm';
import { EntryLayout } from './EntryLayout';
import { LastRoom } from './LastRoom';
import { useEnterRoom } from './useEnterRoom';

const LIST_EVERY_MS = 10_000;

function Entry({ game }: { game: GameClient }): ReactElement {
  const { title } = useTexts(game.about);
  const server = useRoomServer();
  const enter = useEnterRoom(game);
  const askForList = useCallback(() => server.listed(game.name), [server, game]);
  const [listed] = useApiRequest(askForList, LIST_EVERY_MS);
  return (
    <EntryLayout game={game}>
      <h2>{title}</h2>
      <EntryForm enter={enter} listed={listed?.ok ? listed.value.rooms : []} />
      <LastRoom />
    </EntryLayout>
  );
}

/**
 * The page for creating and joining rooms. The form shows at once, and is replaced by an error if there is no server.
 */
export function EntryPage({ game }: { game: GameClient }): ReactElement {
  const server = useRoomServer();
  const [info, askAgain] = useApiRequest(server.info);
  if (info?.ok === false) return <ProblemPage game={game} problem={info.failure} onRetry={askAgain} />;
  return <Entry game={game} />;
}
