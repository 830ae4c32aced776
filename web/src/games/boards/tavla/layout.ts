import type { Box, Point } from '../../../kit/boxes';
import type { Stage } from '../../../kit/table';

export interface Layout {
  board: Box;
  /** The opponent's, then the viewer's. */
  seats: Point[];
  call: Point;
  /** Where the match's length is written, or in a race the button that plays it out. */
  target: Point;
  controls: Box;
}

const PANEL = 172;

/** On its side the board has a panel beside it; upright, a strip above and two below. */
export function tavlaTable({ width, height, wide }: Stage): Layout {
  if (!wide) {
    const foot = height - 106;
    return {
      board: { x: 4, y: 56, width: width - 8, height: foot - 56 },
      seats: [30, foot + 28].map((y) => ({ x: 92, y })),
      call: { x: width - 88, y: foot + 28 },
      target: { x: width - 68, y: 29 },
      controls: { x: 8, y: height - 50, width: width - 16, height: 44 },
    };
  }
  const margin = height > 420 ? 20 : 4;
  const across = Math.min(height - 2 * margin, (width - PANEL) / 1.25);
  const along = Math.min(width - PANEL - 2 * margin, across * 1.45);
  const board = { x: (width - PANEL - along) / 2, y: (height - across) / 2, width: along, height: across };
  const x = board.x + along + PANEL / 2 + margin / 2;
  const foot = board.y + across;
  return {
    board,
    seats: [board.y + 30, foot - 30].map((y) => ({ x, y })),
    call: { x, y: board.y + (across - 84) / 2 },
    target: { x, y: board.y + 76 },
    controls: { x: x - 78, y: foot - 166, width: 156, height: 100 },
  };
}
