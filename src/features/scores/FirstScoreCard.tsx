import { Play } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTexts } from '../../platform/language';
import { ButtonLink } from '../../ui/Button';
import { Panel } from '../../ui/Panel';
import type { GameManifest } from '../manifest';
import styles from './ScoresPage.module.css';
import { SCORE_TEXTS } from './texts';

/** Invites the player to a game in which they have no score, in place of its empty boards. */
export function FirstScoreCard({ game }: { game: GameManifest }): ReactElement {
  const texts = useTexts(SCORE_TEXTS);
  const { name } = useTexts(game.texts);
  const { Poster, path } = game;
  return (
    <Panel aria-label={name} className={styles.firstScore}>
      <div className={styles.poster} aria-hidden>
        <Poster />
      </div>
      <div className={styles.invitation}>
        <h2>{name}</h2>
        <p>{texts.firstScore}</p>
        <ButtonLink to={path} variant="primary" icon={Play}>
          {texts.play(name)}
        </ButtonLink>
      </div>
    </Panel>
  );
}
