import type { ReactElement } from 'react';
import { Sprite } from '../ui/Sprite';

export function Logo({ size }: { size: string }): ReactElement {
  return <Sprite src={`${import.meta.env.BASE_URL}icon.svg`} size={size} />;
}
