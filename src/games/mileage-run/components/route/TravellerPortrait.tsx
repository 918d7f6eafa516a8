import { useEffect, useRef, type ReactElement } from 'react';
import type { Outfit } from '../../passport/outfits';
import { running } from '../../render/stance';
import { drawTraveller } from '../../render/traveller';

/** In the traveller's own units, with pixels enough for the largest size on the densest screen. */
const FRAME = { width: 190, height: 230, pixelsPerUnit: 2.5 };
const MID_STRIDE = 1.1;

export function TravellerPortrait({
  outfit,
  className,
}: {
  outfit: Outfit;
  className?: string;
}): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width, height, pixelsPerUnit } = FRAME;
  useEffect(() => {
    const ctx = canvas.current?.getContext('2d');
    if (!ctx) return;
    ctx.setTransform(
      pixelsPerUnit,
      0,
      0,
      pixelsPerUnit,
      (width / 2 - 8) * pixelsPerUnit,
      (height - 6) * pixelsPerUnit,
    );
    ctx.clearRect(-width, -height, 2 * width, 2 * height);
    drawTraveller(ctx, running(MID_STRIDE), outfit);
  }, [outfit, width, height, pixelsPerUnit]);
  return (
    <canvas
      ref={canvas}
      aria-hidden
      width={width * pixelsPerUnit}
      height={height * pixelsPerUnit}
      className={className}
    />
  );
}
