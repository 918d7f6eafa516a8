import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTexts } from '../../platform/language';
import { Button, type ButtonProps } from '../../ui/Button';
import { useInstallOffer } from './installOffer';
import { texts } from './texts';

/** Shown only while the browser offers to install the arcade. */
export function InstallButton(props: ButtonProps): ReactElement | null {
  const { install } = useTexts(texts);
  const offer = useInstallOffer((state) => state.offer);
  if (!offer) return null;

  const ask = (): void => {
    // An offer can be used once; the browser makes another if the player declines.
    useInstallOffer.setState({ offer: null });
    void offer.prompt();
  };
  return (
    <Button icon={Download} onClick={ask} {...props}>
      {install}
    </Button>
  );
}
