import type { Attachment } from 'svelte/attachments';
import { boxStyle, overlapOf, within, type Box, type Point } from './boxes';
import './drag.css';

/** A finger that strays less than this is tapping. */
const SLOP = 9;

/** A place at which a dragged piece may be let go. It counts only while the pointer is inside its box. */
export interface Target {
  box: Box;
  /** The move that a drop here makes, and for which the box is lit. None where it only picks, or asks why not. */
  move?: string;
  drop(): void;
}

/** The target that is meant by a pointer at this point. */
export type Aim = (at: Point) => Target | undefined;

export interface Gestures {
  /** A tap, a click, or Enter. */
  tap(exact: boolean): void;
  /** The pointer, on the stage, and how far it has come. */
  drag?(at: Point, by: Point): void;
  aim?: Aim;
  /** The drag has ended, on a target or not. */
  release?(): void;
}

/** The stage as a gesture sees it. Measuring forces a layout, so that is done as it begins and as it ends. */
function measured(stage: HTMLElement) {
  const { left, top, width } = stage.getBoundingClientRect();
  const box = { x: 0, y: 0, width: stage.offsetWidth, height: stage.offsetHeight };
  const scale = width / box.width;
  const locate = ({ clientX, clientY }: PointerEvent) => ({ x: (clientX - left) / scale, y: (clientY - top) / scale });
  return { box, locate };
}

function targetAt({ aim }: Gestures, at: Point, stage: Box): Target | undefined {
  const target = aim?.(at);
  const box = target && overlapOf(target.box, stage);
  return box && within(box, at) ? { ...target, box } : undefined;
}

/** Lights the target under the pointer. It is written past Svelte, and only when the target changes. */
class Light {
  move: string | undefined;
  private node = Object.assign(document.createElement('div'), { className: 'aim' });
  private style = '';

  constructor(private stage: HTMLElement) {}

  show(target?: Target): void {
    if (target?.move === undefined) {
      this.node.remove();
    } else {
      const { box, move } = target;
      const style = `${boxStyle(box)}; border-radius: ${Math.min(44, box.width / 5, box.height / 5)}px`;
      if (style !== this.style) this.node.style.cssText = this.style = style;
      if (move !== this.move) this.node.dataset.move = move;
      if (!this.node.isConnected) this.stage.append(this.node);
    }
    this.move = target?.move;
  }
}

/**
 * Tell taps from drags on a button. A tap is `exact` when it comes from a mouse or a key, which do not slip. A drop makes
 * the move that is lit under the pointer, or none. `gestures` is read at each event, so a new view does not interrupt a drag.
 */
export function tapOrDrag(gestures: () => Gestures): Attachment<HTMLElement> {
  return (node) => {
    const stage = () => node.closest<HTMLElement>('[data-stage]')!;
    /** It has a `light` once it is a drag. */
    let held: (ReturnType<typeof measured> & { id: number; from: Point; light?: Light }) | null = null;
    const listening = new AbortController();
    const on = <K extends keyof HTMLElementEventMap>(type: K, handle: (event: HTMLElementEventMap[K]) => void) =>
      node.addEventListener(type, handle, { signal: listening.signal, passive: false });

    function letGo() {
      const light = held?.light;
      held = null;
      light?.show();
      if (light) gestures().release?.();
    }

    on('pointerdown', (event) => {
      if (held || event.button) return;
      const { box, locate } = measured(stage());
      held = { id: event.pointerId, from: locate(event), box, locate };
      node.setPointerCapture(event.pointerId);
    });
    on('pointermove', (event) => {
      if (held?.id !== event.pointerId) return;
      const at = held.locate(event);
      const by = { x: at.x - held.from.x, y: at.y - held.from.y };
      if (!held.light && Math.hypot(by.x, by.y) <= SLOP) return;
      held.light ??= new Light(stage());
      const now = gestures();
      now.drag?.(at, by);
      held.light.show(targetAt(now, at, held.box));
    });
    on('pointerup', (event) => {
      if (held?.id !== event.pointerId) return;
      if (!held.light) {
        letGo();
        return gestures().tap(event.pointerType === 'mouse');
      }
      // The table may have changed under a finger that was at rest.
      const { box, locate } = measured(stage());
      const [target, lit] = [targetAt(gestures(), locate(event), box), held.light.move];
      letGo();
      if (target?.move === lit) target?.drop();
    });
    on('lostpointercapture', (event) => held?.id === event.pointerId && letGo());
    // Else the browser would add a click after a tap, and after a quick drag swallow the next tap on any button.
    on('touchstart', (event) => event.preventDefault());
    on('click', (event) => event.detail === 0 && gestures().tap(true));
    return () => {
      listening.abort();
      letGo();
    };
  };
}
