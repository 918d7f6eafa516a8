import type { ReactElement } from 'react';

export function CameraFault(): ReactElement | null {
  return null;
}
