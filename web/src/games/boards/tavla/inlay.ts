/** The shapes that are inlaid in the board, as SVG paths along its `u` and `v`. */
import type { Geometry } from './geometry';

export const POINTS = Array.from({ length: 24 }, (_, index) => index + 1);

function lozenge(x: number, y: number, across: number, down: number): string {
  return `M${x - across} ${y}l${across} ${-down} ${across} ${down} ${-across} ${down}z`;
}

/** The transform that stands a point's shapes on its foot. */
export function footOf(geometry: Geometry, point: number): string {
  const [foot, way] = point <= 12 ? [geometry.breadth - geometry.frame, -1] : [geometry.frame, 1];
  return `translate(${geometry.u(point)} ${foot}) scale(1 ${way})`;
}

/** A point: its blade, the sliver of another wood within that, and the gem at its tip. */
export function pointShapes({ breadth, frame, pitch }: Geometry): Record<'blade' | 'sliver' | 'gem', string> {
  const [half, reach] = [pitch * 0.43, (breadth - 2 * frame) * 0.385];
  const blade = (half: number, reach: number) =>
    `M${-half} 0Q${-half * 0.75} ${reach * 0.45} 0 ${reach}Q${half * 0.75} ${reach * 0.45} ${half} 0z`;
  return {
    blade: blade(half, reach),
    sliver: lozenge(0, reach * 0.3, half * 0.14, reach * 0.22),
    gem: lozenge(0, reach + half * 0.3, half * 0.3, half * 0.48),
  };
}

/** A row of lozenges all round the frame. */
export function band({ length, breadth, frame }: Geometry): string {
  const row = (span: number) => {
    const count = Math.round((span - 2 * frame) / (frame * 1.5));
    return Array.from({ length: count }, (_, index) => frame + ((index + 0.5) * (span - 2 * frame)) / count);
  };
  const [long, short, edge] = [frame * 0.5, frame * 0.19, frame / 2];
  return [
    ...row(length).flatMap((u) => [edge, breadth - edge].map((v) => lozenge(u, v, long, short))),
    ...row(breadth).flatMap((v) => [edge, length - edge].map((u) => lozenge(u, v, short, long))),
  ].join('');
}
