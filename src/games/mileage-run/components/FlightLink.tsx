import { Plane } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { ButtonLink } from '../../../ui/Button';
import type { MapDefinition } from '../maps/mapDefinition';
import { useAddress } from '../paths';

/** A screen's main button, which leads to the map to play next. */
export function FlightLink({ to, children }: { to: MapDefinition; children: ReactNode }): ReactElement {
  const address = useAddress();
  return (
    <ButtonLink to={address(to.mapId)} variant="primary" size="large" icon={Plane} data-testid="next-map">
      {children}
    </ButtonLink>
  );
}
