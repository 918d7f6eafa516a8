import type { ReactElement, ReactNode } from 'react';
import { defineTexts, useTexts } from '../../../platform/language';
import { PageShell } from '../../../ui/PageShell';
import { Panel } from '../../../ui/Panel';
import { Poster } from '../Poster';
import { LIMITS } from '../rules/limits';
import { GAME } from '../texts/game';
import styles from './EntryLayout.module.css';

const PLAYERS = `${LIMITS.fewestPlayers}–${LIMITS.mostPlayers}`;

const TEXTS = defineTexts({
  en: {
    steps: [
      `Share a link, QR code or room code with ${PLAYERS} players.`,
      'Take turns drawing a secret word.',
      'Guess it in the chat. The sooner, the more points.',
    ],
  },
  ko: {
    steps: [
      `링크나 QR 코드, 방 코드로 ${PLAYERS}명이 모여요.`,
      '돌아가며 제시어를 그림으로 그려요.',
      '채팅으로 맞혀요. 빠를수록 점수가 높아요!',
    ],
  },
});

/** The way into a room, beside how the game goes. */
export function EntryLayout({ children }: { children: ReactNode }): ReactElement {
  const { steps } = useTexts(TEXTS);
  return (
    <PageShell title={useTexts(GAME).name} wide>
      <div className={styles.columns}>
        <Panel>{children}</Panel>
        <Panel className={styles.about}>
          <div className={styles.poster}>
            <Poster />
          </div>
          <ol>
            {steps.map((step) => (
              <li key={step}>{step}</li>
            ))}
          </ol>
        </Panel>
      </div>
    </PageShell>
  );
}
