import type { ReactElement } from 'react';
import { Navigate, useParams } from 'react-router';
import { RunScreen } from './components/run/RunScreen';
import { STOPS } from './maps/route';
import { lockedBy, passportSlot } from './passport/passport';
import { useAddress } from './paths';

export default function MileageRunPage(): ReactElement {
  const { mapId } = useParams();
  const address = useAddress();
  const map = STOPS.find((one) => one.mapId === mapId);
  // Read once rather than followed, so that clearing the data in another tab does not end a run in this one.
  if (!map || lockedBy(passportSlot.get(), map))
    return <Navigate to={address()} state={{ refused: mapId }} replace />;
  return <RunScreen key={map.mapId} map={map} />;
}
