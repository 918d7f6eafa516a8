import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTexts } from '../../../platform/language';
import { useSlot } from '../../../platform/storage/slot';
import { Button, ButtonLink } from '../../../ui/Button';
import { Notice } from '../../../ui/Notice';
import { ENTRY_PATH } from '../connection/address';
import type { Settings } from '../rules/settings';
import { profileSlot } from '../saved';
import { GAME } from '../texts/game';
import { PROBLEMS } from '../texts/problems';
import { useEnterRoom } from '../useEnterRoom';

export interface NewRoomButtonProps {
  size?: 'small';
  /** Of the room that was lost, so that the new one plays the same. */
  settings?: Settings;
}

/** Makes a room in one press, or leads to the entry form if there is no nickname yet. */
export function NewRoomButton({ size, settings }: NewRoomButtonProps): ReactElement {
  const { newRoom } = useTexts(GAME);
  const problems = useTexts(PROBLEMS);
  const { nickname } = useSlot(profileSlot);
  const { busy, failure, create } = useEnterRoom();
  const look = {
    'data-testid': 'new-room',
    variant: 'primary',
    size,
    icon: Plus,
    head: true,
    children: newRoom,
  } as const;
  if (!nickname) return <ButtonLink to={ENTRY_PATH} {...look} />;
  return (
    <>
      <Button
        {...look}
        disabled={busy}
        onClick={() => create(nickname, settings && { ...settings, locked: false, wordSource: 'built-in' })}
      />
      {failure && (
        <Notice tone="error" title={problems[failure][0]} style={{ flexBasis: '100%', order: 1 }}>
          {problems[failure][1]}
        </Notice>
      )}
    </>
  );
}
