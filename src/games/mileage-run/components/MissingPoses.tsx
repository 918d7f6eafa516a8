import type { ReactElement } from 'react';
import { useTexts } from '../../../platform/language';
import { usePoseStore } from '../../../pose/poseStore';
import { ButtonLink } from '../../../ui/Button';
import { Notice } from '../../../ui/Notice';
import { RUN_TEXTS } from '../texts';

/** Says so when the player's own model cannot see up or down. */
export function MissingPoses(): ReactElement | null {
  const texts = useTexts(RUN_TEXTS);
  const poses = usePoseStore((state) => state.poses);
  const modelName = usePoseStore((state) => state.modelName);
  const [first, second] = (['up', 'down'] as const).filter((pose) => !poses.includes(pose));
  if (!first) return null;
  const change = (
    <ButtonLink to="/camera" size="small">
      {texts.changeModel}
    </ButtonLink>
  );
  return (
    <Notice tone="error" action={change}>
      {texts.missingPoses(modelName ?? '', texts.poses[second ? 'both' : first])}
    </Notice>
  );
}
