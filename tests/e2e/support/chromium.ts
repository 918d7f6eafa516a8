import { findProgram } from './findProgram.ts';

/** The browser named by CHROMIUM, or the first one on the PATH. */
export function findChromium(): string {
  if (process.env.CHROMIUM) return process.env.CHROMIUM;
  const found = findProgram('chromium', 'chromium-browser', 'google-chrome');
  if (!found) throw new Error('No Chromium on the PATH. Install it, or set CHROMIUM to its program.');
  return found;
}

/** The browser keeps only the last such list, so this one repeats what matters of Playwright's. */
const FEATURES_OFF = [
  'AimEnabled,AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades',
  'HttpsFirstBalancedModeAutoEnable,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints',
  'PaintHolding,PreconnectToSearch,SuppressFullscreenFromUnfocusedView,ThirdPartyStoragePartitioning',
  'AvoidCorsURLLoaderRestartOnRedirect,TcpPortRandomizationWin',
  // Every new window would load the address bar's own web pages, at over a second of processor time.
  'WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI,InitialWebUI',
];

/** Keeps the browser itself off the network, and off the processor. */
export const QUIET_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
  `--disable-features=${FEATURES_OFF.join()}`,
];
