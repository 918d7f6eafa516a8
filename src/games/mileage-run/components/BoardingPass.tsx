import type { ReactElement } from 'react';
import { useLanguage, useTexts } from '../../../platform/language';
import { Sprite } from '../../../ui/Sprite';
import type { MapDefinition } from '../maps/mapDefinition';
import type { Passport } from '../passport/passport';
import { useOutfit } from '../passport/wardrobe';
import { pictureUrl } from '../render/pictures';
import { ROUTE_TEXTS } from '../routeTexts';
import { RUN_TEXTS } from '../texts';
import { FlightLink } from './FlightLink';
import styles from './route.module.css';
import { SkipButton } from './SkipButton';
import { TravellerPortrait } from './TravellerPortrait';

/** The map to play next, one press away. */
export function BoardingPass({ map, passport }: { map: MapDefinition; passport: Passport }): ReactElement {
  const texts = useTexts(ROUTE_TEXTS);
  const { goal, tutorial } = useTexts(RUN_TEXTS);
  const language = useLanguage();
  const outfit = useOutfit();
  return (
    <section className={styles.pass} aria-label={texts.nextStop}>
      <div className={styles.postcard}>
        <Sprite src={pictureUrl(map.backgroundResourcePath)} />
        <TravellerPortrait outfit={outfit} />
      </div>
      <div className={styles.ticket}>
        <h2>
          {map.displayName[language]} <small>{map.skippable ? tutorial : texts.nextStop}</small>
        </h2>
        <p>{map.routeName[language]}</p>
        <p>
          {goal(map.targetDistance, map.timeLimit)} ·{' '}
          {texts.reward(map.clearMileageReward.toLocaleString(language))}
        </p>
        <FlightLink to={map}>{texts.board}</FlightLink>
        {!passport.stamps[map.mapId] && <SkipButton map={map} />}
      </div>
    </section>
  );
}
