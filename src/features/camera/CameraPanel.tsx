import type { ReactElement } from 'react';
import { poseOf } from '../../pose/pose';
import { usePoseStore } from '../../pose/poseStore';

export interface CameraPanelProps {
  enabled: boolean;
  onEnable?(): void;
  compact?: boolean;
  axis?: 'sideways' | 'vertical';
  className?: string;
}

export function CameraPanel({ className }: CameraPanelProps): ReactElement {
  const { status, players } = usePoseStore();
  return (
    <div
      data-testid="camera"
      data-status={status}
      data-pose={poseOf(players[0])}
      className={className}
      style={{ aspectRatio: '4 / 3', background: 'var(--color-ink)' }}
    />
  );
}
