import { Map as MapIcon, RotateCcw } from 'lucide-react';
import type { ReactElement } from 'react';
import { GameMenu, MenuRow } from '../../../features/play/GameMenu';
import { RelaxedButton } from '../../../features/play/RelaxedControl';
import { StartButton } from '../../../features/play/StartButton';
import { NameField } from '../../../features/scores/NameField';
import { Mileage } from '../../../features/wallet/Mileage';
import { useLanguage, useTexts } from '../../../platform/language';
import { Button, ButtonLink } from '../../../ui/Button';
import { Confetti } from '../../../ui/Confetti';
import { Hint } from '../../../ui/Panel';
import { ProgressBar } from '../../../ui/ProgressBar';
import { mapAfter } from '../maps/journey';
import type { MapDefinition } from '../maps/mapDefinition';
import type { SavedRun } from '../passport/saveRun';
import { useAddress } from '../paths';
import type { Result } from '../rules/result';
import { RUN_TEXTS } from '../texts';
import { FlightLink } from './FlightLink';
import styles from './menus.module.css';
import { PassportStamp } from './PassportStamp';
import { Star } from './Stars';

export interface ResultMenuProps {
  map: MapDefinition;
  saved: SavedRun;
  onAgain(): void;
}

function StarList({ result }: { result: Result }): ReactElement {
  const texts = useTexts(RUN_TEXTS);
  const labels = { ...texts.forStar, coins: texts.forStar.coins(result.coins, result.coinsForStar) };
  return (
    <ul className={styles.starList} data-testid="stars">
      {(['cleared', 'noHit', 'coins'] as const).map((star) => (
        <li key={star}>
          <Star earned={result.stars[star]} alt={result.stars[star] ? texts.earned : texts.notEarned} />
          {labels[star]}
        </li>
      ))}
    </ul>
  );
}

export function ResultMenu({
  map,
  saved: { result, score, isBest, atMs },
  onAgain,
}: ResultMenuProps): ReactElement {
  const texts = useTexts(RUN_TEXTS);
  const language = useLanguage();
  const address = useAddress();
  const { outcome } = result;
  const next = outcome === 'cleared' ? mapAfter(map) : undefined;
  return (
    <GameMenu label={texts.outcomes[outcome]} dim className={styles.result}>
      <h2>{texts.outcomes[outcome]}</h2>
      {outcome === 'cleared' ? (
        <div className={styles.arrival}>
          <PassportStamp map={map} atMs={atMs} />
          <StarList result={result} />
          <Confetti />
        </div>
      ) : (
        <div className={styles.shortfall}>
          <strong>{texts.reached(result.metres, map.targetDistance)}</strong>
          <ProgressBar label={texts.distance} value={result.metres / map.targetDistance} />
          <Hint>{texts.advice[outcome]}</Hint>
        </div>
      )}
      <p className={styles.pay}>
        <Mileage amount={result.mileage} />
        {result.reward > 0 && <small>{texts.withReward(result.reward.toLocaleString(language))}</small>}
        {isBest && <mark>{texts.newBest}</mark>}
      </p>
      {next ? (
        <FlightLink to={next}>{texts.flyTo(next.displayName[language])}</FlightLink>
      ) : (
        <StartButton label={texts.again} onStart={onAgain} />
      )}
      <MenuRow>
        {next && (
          <Button icon={RotateCcw} data-testid="start" onClick={onAgain}>
            {texts.again}
          </Button>
        )}
        <ButtonLink to={address()} icon={MapIcon}>
          {texts.routeMap}
        </ButtonLink>
        {outcome !== 'cleared' && <RelaxedButton />}
      </MenuRow>
      {score && <NameField scoreId={score.id} />}
    </GameMenu>
  );
}
