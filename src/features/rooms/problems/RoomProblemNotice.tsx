import type { ReactElement } from 'react';
import { Notice, type NoticeProps } from '../../../ui/Notice';
import type { RoomProblem } from '../room';
import { useExplanation } from '../texts/problems';

/** Why a room cannot be entered, and the next step, within a page. */
export function RoomProblemNotice({
  problem,
  ...props
}: { problem: RoomProblem } & NoticeProps): ReactElement {
  const [title, nextStep] = useExplanation(problem);
  return (
    <Notice tone="error" title={title} {...props}>
      {nextStep}
    </Notice>
  );
}
