import { ScanFace } from 'lucide-react';
import { useEffect, useState, type ReactElement, type SyntheticEvent } from 'react';
import { useSearchParams } from 'react-router';
import { defineTexts, useTexts } from '../../platform/language';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Actions, Hint } from '../../ui/Panel';
import { setHandsFree, useHandsFree } from './handsFreeStore';

const TEXTS = defineTexts({
  en: {
    handsFree: 'Hands-free',
    question: 'Turn the camera off?',
    hint: 'It takes a hand to turn it on again.',
    keepOn: 'Keep it on',
    turnOff: 'Turn it off',
  },
  ko: {
    handsFree: '핸즈프리',
    question: '카메라를 끌까요?',
    hint: '다시 켜려면 손이 필요해요.',
    keepOn: '켜 두기',
    turnOff: '끄기',
  },
});

/** Any hand input turns hands-free off. If this button's events got through, it would go off and at once on again. */
const keepToItself = (event: SyntheticEvent): void => event.stopPropagation();

/** Turns hands-free on and off. A press by head asks for confirmation, because a head cannot turn it back on. */
export function HandsFreeButton(): ReactElement {
  const texts = useTexts(TEXTS);
  const on = useHandsFree((state) => state.on);
  const [query, setQuery] = useSearchParams();
  const [asking, setAsking] = useState(false);
  const asked = query.get('input') === 'camera';
  useEffect(() => {
    if (asked) setHandsFree(true);
  }, [asked]);

  function turnOff(): void {
    setAsking(false);
    setHandsFree(false);
    if (asked)
      setQuery(
        [...query].filter(([name]) => name !== 'input'),
        { replace: true },
      );
  }

  return (
    <>
      <Button
        icon={ScanFace}
        aria-pressed={on || asked}
        onPointerDown={keepToItself}
        onKeyDown={keepToItself}
        onClick={({ currentTarget }) => {
          if (!on && !asked) setHandsFree(true);
          else if (currentTarget.hasAttribute('data-head-selected')) setAsking(true);
          else turnOff();
        }}
      >
        {texts.handsFree}
      </Button>
      {asking && (
        <Dialog title={texts.question} onClose={() => setAsking(false)}>
          <Hint>{texts.hint}</Hint>
          <Actions>
            <Button variant="primary" onClick={() => setAsking(false)}>
              {texts.keepOn}
            </Button>
            <Button onClick={turnOff}>{texts.turnOff}</Button>
          </Actions>
        </Dialog>
      )}
    </>
  );
}
