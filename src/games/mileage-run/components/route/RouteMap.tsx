import { InfinityIcon, Lock } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { useLanguage, useTexts } from '../../../../platform/language';
import { Sprite } from '../../../../ui/Sprite';
import { isEndless, mapBefore, STOPS } from '../../maps/route';
import type { MapDefinition } from '../../maps/mapDefinition';
import { lockedBy, nextStop, type Passport } from '../../passport/passport';
import { useAddress } from '../../paths';
import { pictureUrl } from '../../render/pictures';
import { ROUTE_TEXTS } from '../../routeTexts';
import { RUN_TEXTS } from '../../texts';
import { hueStyle } from '../PassportStamp';
import styles from './RouteMap.module.css';
import { Stars } from '../Stars';

/** A curve that bows to the left of its direction, in percent of the map. */
function flightPath({ routePlace: from }: MapDefinition, { routePlace: to }: MapDefinition): string {
  const bend = {
    x: (from.x + to.x) / 2 + (to.y - from.y) * 0.2,
    y: (from.y + to.y) / 2 - (to.x - from.x) * 1.05,
  };
  return `M${from.x} ${from.y}Q${bend.x} ${bend.y} ${to.x} ${to.y}`;
}

function Pin({ map, passport }: { map: MapDefinition; passport: Passport }): ReactElement {
  const texts = useTexts(ROUTE_TEXTS);
  const language = useLanguage();
  const address = useAddress();
  const locked = lockedBy(passport, map) !== null;
  // A locked pin is a link too. Following it redirects back here, with the reason why it is locked.
  return (
    <li style={{ ...hueStyle(map), left: `${map.routePlace.x}%`, top: `${map.routePlace.y}%` }}>
      <Link
        to={address(map.mapId)}
        replace={locked}
        className={styles.pin}
        data-testid={isEndless(map) ? 'endless-pin' : 'map-pin'}
        data-map={map.mapId}
        data-locked={locked}
        data-next={map === nextStop(passport) || undefined}
      >
        <span className={styles.medal}>
          <Sprite src={pictureUrl(map.finishGateStyle)} />
        </span>
        <span className={styles.label}>
          {map.displayName[language]}
          {locked && <Lock role="img" aria-label={texts.locked} size="0.9em" strokeWidth={3} />}
          {!locked && isEndless(map) && <InfinityIcon aria-hidden size="1em" strokeWidth={3} />}
          {!locked && !isEndless(map) && <Stars count={passport.stamps[map.mapId]?.stars ?? 0} />}
        </span>
      </Link>
    </li>
  );
}

export function RouteMap({ passport }: { passport: Passport }): ReactElement {
  const { routeMap } = useTexts(RUN_TEXTS);
  return (
    <nav className={styles.map} aria-label={routeMap}>
      <Sprite src={pictureUrl('route.svg')} />
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden>
        {STOPS.map((map) => {
          const before = mapBefore(map);
          return (
            before && (
              <path key={map.mapId} d={flightPath(before, map)} data-open={!lockedBy(passport, map)} />
            )
          );
        })}
      </svg>
      <ol>
        {STOPS.map((map) => (
          <Pin key={map.mapId} map={map} passport={passport} />
        ))}
      </ol>
    </nav>
  );
}
