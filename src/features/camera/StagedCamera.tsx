import { useEffect, type ReactElement, type ReactNode } from 'react';
import { CAMERA_IDLE, useCameraStore, type CameraState } from '../../pose/cameraStore';
import { CAMERA_OFF, usePoseStore, type PoseState } from '../../pose/poseStore';
import type { PoseReading } from '../../pose/recogniser';
import { createPublisher } from '../../pose/publish';

export interface StagedCameraProps {
  pose?: Partial<PoseState>;
  camera?: Partial<CameraState>;
  /** This many make-believe heads look around. */
  heads?: number;
  children: ReactNode;
}

function lookAround(seconds: number): PoseReading {
  const sideways = 2 * Math.sin(seconds) ** 3;
  const vertical = Math.abs(sideways) < 1 ? 2 * Math.cos(seconds) ** 9 : 0;
  const pose = {
    sideways: sideways < -1 ? 'left' : sideways > 1 ? 'right' : 'center',
    vertical: vertical < -1 ? 'down' : vertical > 1 ? 'up' : 'level',
  } as const;
  return { kind: 'pose', pose, sideways, vertical };
}

/** For stories: fills the camera's stores by hand, so that its components need no camera. */
export function StagedCamera({ pose, camera, heads = 0, children }: StagedCameraProps): ReactElement {
  useEffect(() => {
    usePoseStore.setState({ ...CAMERA_OFF, ...pose });
    useCameraStore.setState({ ...CAMERA_IDLE, ...camera });
    const publish = createPublisher();
    const timer = setInterval(() => {
      const timeMs = performance.now();
      const steered = Array.from({ length: heads }, (_, seat) => lookAround(timeMs / 1000 + seat * 2));
      if (heads > 0) publish({ readings: steered, steered, trouble: camera?.trouble }, timeMs);
    }, 33);
    return () => {
      clearInterval(timer);
      usePoseStore.setState(CAMERA_OFF);
      useCameraStore.setState(CAMERA_IDLE);
    };
  }, [pose, camera, heads]);
  return <>{children}</>;
}
