import { Keyboard, ScanFace, Users } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import type { GameManifest } from '../features/manifest';
import { useTexts } from '../platform/language';
import { ButtonLink } from '../ui/Button';
import styles from './HomePage.module.css';
import { APP_TEXTS } from './texts';

export function GameCard({ game }: { game: GameManifest }): ReactElement {
  const texts = useTexts(APP_TEXTS);
  const { name, tagline } = useTexts(game.texts);
  const { Poster, path } = game;
  return (
    <article className={styles.card} aria-label={name}>
      <div className={styles.poster} aria-hidden>
        <Poster />
      </div>
      <h2>
        <Link to={path}>{name}</Link>
      </h2>
      <p>{tagline}</p>
      <div className={styles.ways}>
        {game.poses.length > 0 ? (
          <>
            <ButtonLink to={`${path}?input=camera`} variant="primary" icon={ScanFace}>
              {texts.playByHead}
            </ButtonLink>
            <ButtonLink to={`${path}?input=keys`} icon={Keyboard}>
              {texts.playByHand}
            </ButtonLink>
          </>
        ) : (
          <ButtonLink to={path} variant="primary" icon={Users}>
            {texts.play}
          </ButtonLink>
        )}
      </div>
    </article>
  );
}
