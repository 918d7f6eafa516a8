import { SkipForward } from 'lucide-react';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { useTexts } from '../../../platform/language';
import { Button } from '../../../ui/Button';
import { mapAfter } from '../maps/route';
import type { MapDefinition } from '../maps/mapDefinition';
import { passportSlot, withSkipped } from '../passport/passport';
import { useAddress } from '../paths';
import { RUN_TEXTS } from '../texts';

/** For a skippable map: unlocks the next map and goes there. */
export function SkipButton({ map }: { map: MapDefinition }): ReactElement | null {
  const texts = useTexts(RUN_TEXTS);
  const navigate = useNavigate();
  const address = useAddress();
  if (!map.skippable) return null;

  function skip(): void {
    passportSlot.update((passport) => withSkipped(passport, map));
    void navigate(address(mapAfter(map)?.mapId));
  }

  return (
    <Button size="small" icon={SkipForward} data-testid="skip-tutorial" onClick={skip}>
      {texts.skip}
    </Button>
  );
}
