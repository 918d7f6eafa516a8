import { LogIn, Plus } from 'lucide-react';
import { useRef, useState, type FormEvent, type ReactElement } from 'react';
import { defineTexts, useTexts } from '../../../platform/language';
import { Button } from '../../../ui/Button';
import { Notice } from '../../../ui/Notice';
import { ProgressBar } from '../../../ui/ProgressBar';
import type { RoomSummary } from '../protocol';
import { LIMITS } from '../rules/limits';
import { CODE_LENGTH } from '../rules/roomCode';
import { cleanText, countCharacters } from '../rules/text';
import { profileSlot } from '../saved';
import { GAME } from '../texts/game';
import { PROBLEMS } from '../texts/problems';
import { REFUSALS } from '../texts/refusals';
import { readTypedCode } from '../typedCode';
import type { EnterRoom } from '../useEnterRoom';
import { Avatar } from '../../../features/rooms/players/Avatar';
import styles from './EntryForm.module.css';
import forms from '../lobby/forms.module.css';
import { ListedRooms } from './ListedRooms';

const TEXTS = defineTexts({
  en: {
    nickname: 'Your nickname',
    code: 'Have a room code?',
    join: 'Join',
    joinThis: 'Join this room',
    entering: 'Entering the room',
    badCode: `A room code has ${CODE_LENGTH} letters and digits, and none that look alike, such as 0 and O. Check it, or paste the link.`,
  },
  ko: {
    nickname: '닉네임',
    code: '방 코드가 있나요?',
    join: '입장',
    joinThis: '이 방에 들어가기',
    entering: '방에 들어가는 중',
    badCode: `방 코드는 영문과 숫자 ${CODE_LENGTH}자리이고, 0과 O처럼 헷갈리는 글자는 없어요. 다시 확인하거나 링크를 붙여 넣어 주세요.`,
  },
});

type Mistake = 'nickname-empty' | 'nickname-too-long' | 'code';

export interface EntryFormProps {
  enter: EnterRoom;
  /** The room whose link was opened. */
  invitedTo?: string;
  listed?: readonly RoomSummary[];
}

/** A nickname, and a room to make or join. */
export function EntryForm({ enter, invitedTo, listed = [] }: EntryFormProps): ReactElement {
  const texts = useTexts(TEXTS);
  const game = useTexts(GAME);
  const refusals = useTexts(REFUSALS);
  const problems = useTexts(PROBLEMS);
  const [typedName, setTypedName] = useState(() => profileSlot.get().nickname);
  const [typedCode, setTypedCode] = useState('');
  const [mistake, setMistake] = useState<Mistake | null>(null);
  const nameField = useRef<HTMLInputElement>(null);
  const nickname = cleanText(typedName);
  const wantsToJoin = invitedTo !== undefined || typedCode.trim() !== '';

  /** Goes on only with a usable nickname. */
  function named(go: () => void): void {
    const tooLong = countCharacters(nickname) > LIMITS.nicknameLength;
    const wrong = nickname === '' ? 'nickname-empty' : tooLong ? 'nickname-too-long' : null;
    setMistake(wrong);
    if (wrong) nameField.current?.focus();
    else go();
  }

  const create = (): void => named(() => enter.create(nickname));
  const join = (code = invitedTo ?? readTypedCode(typedCode)): void =>
    named(() => (code ? enter.join(nickname, code) : setMistake('code')));

  function onSubmit(event: FormEvent): void {
    event.preventDefault();
    if (wantsToJoin) join();
    else create();
  }

  return (
    <form className={forms.fields} onSubmit={onSubmit} noValidate>
      <div className={styles.row}>
        <span className={styles.avatar}>
          <Avatar name={nickname} size="2.5rem" />
        </span>
        <label className={forms.field}>
          {texts.nickname}
          <input
            ref={nameField}
            data-testid="nickname"
            value={typedName}
            autoComplete="nickname"
            enterKeyHint="go"
            aria-invalid={mistake !== null && mistake !== 'code'}
            onChange={({ target }) => setTypedName(target.value)}
          />
        </label>
      </div>
      {mistake && <Notice tone="error">{mistake === 'code' ? texts.badCode : refusals[mistake]}</Notice>}
      {!mistake && enter.failure && (
        <Notice tone="error" title={problems[enter.failure][0]}>
          {problems[enter.failure][1]}
        </Notice>
      )}
      {/* Enter presses a form's first submit button. */}
      <button type="submit" hidden />
      {invitedTo && (
        <Button
          data-testid="join-room"
          variant="primary"
          size="large"
          icon={LogIn}
          head
          onClick={() => join()}
        >
          {texts.joinThis}
        </Button>
      )}
      <Button
        data-testid="create-room"
        variant={invitedTo ? 'quiet' : 'primary'}
        size={invitedTo ? 'small' : 'large'}
        icon={Plus}
        head
        onClick={create}
      >
        {game.newRoom}
      </Button>
      {!invitedTo && (
        <div className={styles.row} data-divided>
          <label className={forms.field}>
            {texts.code}
            <input
              data-testid="code-input"
              className={styles.code}
              value={typedCode}
              autoComplete="off"
              autoCapitalize="characters"
              spellCheck={false}
              enterKeyHint="go"
              aria-invalid={mistake === 'code'}
              onChange={({ target }) => setTypedCode(target.value)}
            />
          </label>
          <Button data-testid="join-room" icon={LogIn} onClick={() => join()}>
            {texts.join}
          </Button>
        </div>
      )}
      {enter.busy && <ProgressBar label={texts.entering} />}
      {listed.length > 0 && <ListedRooms rooms={listed} onJoin={join} />}
    </form>
  );
}
