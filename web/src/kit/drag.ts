import type { Attachment } from 'svelte/attachments';
import type { Point } from './table';

/** A finger that strays less than this is tapping. */
const SLOP = 9;

export interface Grip {
  /** A tap, a click, or Enter. */
  tap(exact: boolean): void;
  /** The pointer, on the stage, and how far it has come. */
  drag(at: Point, by: Point): void;
  /** Where it let go; null if the browser took the gesture away. */
  drop(at: Point | null): void;
}

/** Turns a pointer into a point on the stage. Measuring forces a layout, so a drag does it once. */
function locator(node: Element): (event: PointerEvent) => Point {
  const stage = node.closest<HTMLElement>('[data-stage]')!;
  const box = stage.getBoundingClientRect();
  const scale = box.width / stage.offsetWidth;
  return ({ clientX, clientY }) => ({ x: (clientX - box.left) / scale, y: (clientY - box.top) / scale });
}

/**
 * Tell taps from drags on a button. A tap is `exact` when it comes from a mouse or a key, which do not slip.
 * `grip` is read at each event, so that a new view does not interrupt a drag.
 */
export function gripped(grip: () => Grip): Attachment<HTMLElement> {
  return (node) => {
    let held: { id: number; from: Point; dragging: boolean; locate(event: PointerEvent): Point } | null = null;
    const listening = new AbortController();
    const on = <K extends keyof HTMLElementEventMap>(type: K, handle: (event: HTMLElementEventMap[K]) => void) =>
      node.addEventListener(type, handle, { signal: listening.signal, passive: false });

    on('pointerdown', (event) => {
      if (held || event.button) return;
      const locate = locator(node);
      held = { id: event.pointerId, from: locate(event), dragging: false, locate };
      node.setPointerCapture(event.pointerId);
    });
    on('pointermove', (event) => {
      if (held?.id !== event.pointerId) return;
      const at = held.locate(event);
      const by = { x: at.x - held.from.x, y: at.y - held.from.y };
      held.dragging ||= Math.hypot(by.x, by.y) > SLOP;
      if (held.dragging) grip().drag(at, by);
    });
    on('pointerup', (event) => {
      if (held?.id !== event.pointerId) return;
      const { dragging } = held;
      held = null;
      if (dragging) grip().drop(locator(node)(event));
      else grip().tap(event.pointerType === 'mouse');
    });
    on('lostpointercapture', (event) => {
      if (held?.id !== event.pointerId) return;
      if (held.dragging) grip().drop(null);
      held = null;
    });
    // Else the browser would add a click after a tap, and after a quick drag swallow the next tap on any button.
    on('touchstart', (event) => event.preventDefault());
    on('click', (event) => event.detail === 0 && grip().tap(true));
    return () => listening.abort();
  };
}
