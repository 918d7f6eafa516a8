import type { ComponentProps, ReactElement } from 'react';

export interface SpriteProps extends Omit<ComponentProps<'img'>, 'width' | 'height'> {
  src: string;
  /** A CSS length. Left out, a class must size it. */
  size?: string;
}

/** A vector picture, decorative unless given an `alt`. */
export function Sprite({ size, alt = '', style, ...props }: SpriteProps): ReactElement {
  return <img alt={alt} draggable={false} style={{ width: size, height: size, ...style }} {...props} />;
}
