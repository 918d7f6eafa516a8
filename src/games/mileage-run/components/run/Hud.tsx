import { Flag, Plane, Timer } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { Mileage } from '../../../../features/wallet/Mileage';
import { useTexts } from '../../../../platform/language';
import { Sprite } from '../../../../ui/Sprite';
import type { MapDefinition } from '../../maps/mapDefinition';
import { pictureUrl } from '../../render/pictures';
import type { ItemKind } from '../../rules/course';
import { HEARTS } from '../../rules/tuning';
import { RUN_TEXTS } from '../../texts';
import styles from './Hud.module.css';

const HURRY_SECONDS = 10;

export interface HudProps {
  map: Pick<MapDefinition, 'targetDistance'>;
  /** The name of the country that an endless run is in. */
  country?: string;
  hearts: number;
  metres: number;
  mileage: number;
  seconds: number;
  shield: boolean;
  cardSeconds: number;
  sneakersSeconds: number;
}

const Hearts = memo(function Hearts({ hearts }: { hearts: number }): ReactElement {
  const texts = useTexts(RUN_TEXTS);
  return (
    <div
      role="img"
      aria-label={texts.hearts(hearts)}
      data-testid="hearts"
      data-value={hearts}
      className={styles.hearts}
    >
      {Array.from({ length: HEARTS }, (_, index) => (
        <Sprite key={index} src={pictureUrl('pickups/heart.svg')} data-lost={index >= hearts || undefined} />
      ))}
    </div>
  );
});

const Clock = memo(function Clock({ seconds }: { seconds: number }): ReactElement {
  const texts = useTexts(RUN_TEXTS);
  return (
    <div
      role="timer"
      aria-label={texts.time}
      data-testid="timer"
      data-value={seconds}
      data-hurry={seconds <= HURRY_SECONDS || undefined}
      className={styles.clock}
    >
      <Timer aria-hidden size="1em" strokeWidth={2.8} />
      {seconds}
    </div>
  );
});

const Power = memo(function Power({ item, seconds }: { item: ItemKind; seconds?: number }): ReactElement {
  const texts = useTexts(RUN_TEXTS);
  return (
    <div className={styles.power} data-power={item}>
      <Sprite src={pictureUrl(`pickups/${item}.svg`)} alt={texts.items[item]} size="1.3em" />
      {seconds}
    </div>
  );
});

const PLANE = <Plane aria-hidden size="1em" strokeWidth={2} />;
const FLAG = <Flag aria-hidden size="0.9em" strokeWidth={2.8} />;

function Progress({ metres, target }: { metres: number; target: number }): ReactElement {
  const texts = useTexts(RUN_TEXTS);
  return (
    <div
      role="progressbar"
      aria-label={texts.distance}
      aria-valuenow={metres}
      aria-valuemax={target}
      data-testid="distance"
      data-value={metres}
      className={styles.distance}
    >
      <span className={styles.metres}>{metres} m</span>
      <span className={styles.track}>
        <span style={{ width: `${(100 * metres) / target}%` }}>{PLANE}</span>
      </span>
      {FLAG}
    </div>
  );
}

/** Hearts, distance, mileage, time and the items at work. An endless run has no clock, and names its country. */
export function Hud(props: HudProps): ReactElement {
  const { map, country, hearts, metres, mileage, seconds, shield, cardSeconds, sneakersSeconds } = props;
  const endless = map.targetDistance === Infinity;
  return (
    <div className={styles.hud} data-endless={endless || undefined}>
      <Hearts hearts={hearts} />
      {endless ? (
        <div data-testid="distance" data-value={metres} className={styles.distance}>
          <span>{metres} m</span>
          <span className={styles.country}>
            {PLANE}
            {country}
          </span>
        </div>
      ) : (
        <Progress metres={metres} target={map.targetDistance} />
      )}
      <Mileage amount={mileage} className={styles.mileage} testId="mileage" />
      {!endless && <Clock seconds={seconds} />}
      <div className={styles.powers}>
        {shield && <Power item="shield" />}
        {cardSeconds > 0 && <Power item="card" seconds={cardSeconds} />}
        {sneakersSeconds > 0 && <Power item="sneakers" seconds={sneakersSeconds} />}
      </div>
    </div>
  );
}
