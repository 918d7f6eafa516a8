import { Suspense, type ReactElement } from 'react';
import { arcade } from '../../src/app/manifests';
import styles from './foundations.module.css';
import { Tile, Tiles } from './Tiles';

export function GamePosters(): ReactElement {
  return (
    <Tiles width={17}>
      {arcade.games.map(({ path, texts, Poster }) => (
        <Tile key={path} name={texts.en.name} detail={texts.en.tagline} flush>
          <div className={styles.picture} aria-hidden>
            <Suspense>
              <Poster />
            </Suspense>
          </div>
        </Tile>
      ))}
    </Tiles>
  );
}
