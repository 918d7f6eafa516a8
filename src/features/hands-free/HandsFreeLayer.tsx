import { lazy, Suspense, useEffect, useState, type ReactElement } from 'react';
import { useMatch } from 'react-router';
import { useHead } from '../../pose/input/context';
import { useHandsFree } from './handsFreeStore';

const HeadMenu = lazy(() => import('./HeadMenu'));
const PadMenu = lazy(() => import('./PadMenu'));

/** Loads the head and gamepad menus once there is a camera or a gamepad to drive them. */
export function HandsFreeLayer(): ReactElement {
  const cameraOn = useHead(({ status }) => status !== 'off');
  const handsFree = useHandsFree((state) => state.on);
  // Calibrating and teaching are all held poses, which must press nothing.
  const tuning = useMatch('/camera') !== null;
  const [gamepad, setGamepad] = useState(false);

  useEffect(() => {
    const onConnected = (): void => setGamepad(true);
    window.addEventListener('gamepadconnected', onConnected);
    return () => window.removeEventListener('gamepadconnected', onConnected);
  }, []);

  return (
    <Suspense>
      {(cameraOn || handsFree) && !tuning && <HeadMenu />}
      {gamepad && <PadMenu />}
    </Suspense>
  );
}
