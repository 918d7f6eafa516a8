import type { Fault } from '../input/state';

/** KakaoTalk, Naver, LINE, Instagram, Facebook, WeChat, and any Android WebView. */
const IN_APP_BROWSER = /KAKAOTALK|NAVER\(inapp|\bLine\/|Instagram|FBA[NV]|MicroMessenger|; wv\)/i;

const PICTURE = { width: { ideal: 640 }, height: { ideal: 480 }, frameRate: { ideal: 30 } };

function inApp(otherwise: Fault): Fault {
  return IN_APP_BROWSER.test(navigator.userAgent) ? 'in-app' : otherwise;
}

/** What rules the camera out before it is even asked for. */
export function faultOfPage(): Fault | null {
  if (window.isSecureContext === false) return 'insecure';
  const able = 'getUserMedia' in (navigator.mediaDevices ?? {}) && typeof OffscreenCanvas !== 'undefined';
  return able ? null : inApp('unsupported');
}

function faultOfError(error: unknown): Fault {
  const { name, message } = (error ?? {}) as Partial<Error>;
  switch (name) {
    case 'NotAllowedError':
    case 'PermissionDeniedError':
    case 'SecurityError':
      return inApp(/by system/i.test(message ?? '') ? 'system-refused' : 'refused');
    case 'NotFoundError':
    case 'DevicesNotFoundError':
    case 'OverconstrainedError':
      return 'absent';
    case 'NotReadableError':
    case 'TrackStartError':
    case 'AbortError':
      return 'busy';
    default:
      return inApp('unsupported');
  }
}

/** Opens the chosen camera or, when that one is gone, the front one. */
export async function openCamera(deviceId: string | null): Promise<MediaStream> {
  const open = (which: MediaTrackConstraints): Promise<MediaStream> =>
    navigator.mediaDevices.getUserMedia({ audio: false, video: { ...PICTURE, ...which } });
  if (deviceId) {
    try {
      return await open({ deviceId: { exact: deviceId } });
    } catch (error) {
      if (faultOfError(error) !== 'absent') throw error;
    }
  }
  return open({ facingMode: 'user' });
}

/** Why the camera did not open. Firefox calls one that the operating system withholds "not found", yet lists it. */
export async function faultOfOpening(error: unknown): Promise<Fault> {
  const fault = faultOfError(error);
  if (fault !== 'absent') return fault;
  const devices = await navigator.mediaDevices.enumerateDevices().catch(() => []);
  return devices.some(({ kind }) => kind === 'videoinput') ? 'system-refused' : 'absent';
}
