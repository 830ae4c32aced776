import type { Attachment } from 'svelte/attachments';
import { centreOf, type Point } from './boxes';

const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
/** A step to the side counts as this many ahead, so that an arrow keeps to its row. */
const ASIDE = 3;

const middleOf = (node: Element) => centreOf(node.getBoundingClientRect());

/**
 * Arrows move among a table's buttons as they lie, which is not the order of the page. And since a played piece takes
 * the focus away with it, a player at the keys is handed the nearest button that is live.
 */
export const arrowKeys: Attachment<HTMLElement> = (table) => {
  let atKeys = false;
  let from: Point = { x: innerWidth / 2, y: innerHeight };

  function focusBest(selector: string, cost: (way: Point) => number): void {
    if (document.querySelector('dialog[open]')) return;
    const costed = [...table.querySelectorAll<HTMLElement>(`${selector}:enabled:not([tabindex='-1'])`)].map((node) => {
      const { x, y } = middleOf(node);
      return { node, cost: cost({ x: x - from.x, y: y - from.y }) };
    });
    const [best] = costed.filter(({ cost }) => cost < Infinity).sort((one, other) => one.cost - other.cost);
    best?.node.focus();
  }

  const focusNearest = () => focusBest('button:not([aria-disabled=true], .pill)', ({ x, y }) => Math.hypot(x, y));

  function onKey(event: KeyboardEvent): void {
    atKeys = true;
    const arrow = ARROWS[event.key];
    const inside = table.contains(document.activeElement);
    if (inside) from = middleOf(document.activeElement!);
    if (!arrow || event.altKey || event.metaKey) return;
    if (!inside) return focusNearest();
    focusBest('button', ({ x, y }) => {
      const ahead = x * arrow.x + y * arrow.y;
      return ahead > 1 ? ahead + ASIDE * Math.abs(x * arrow.y - y * arrow.x) : Infinity;
    });
  }

  const changes = new MutationObserver(() => {
    if (atKeys && document.activeElement?.matches('body, :disabled')) focusNearest();
  });
  changes.observe(table, { subtree: true, childList: true, attributeFilter: ['disabled', 'aria-disabled'] });
  const listening = new AbortController();
  addEventListener('keydown', onKey, { signal: listening.signal });
  addEventListener('pointerdown', () => (atKeys = false), { signal: listening.signal });
  return () => {
    changes.disconnect();
    listening.abort();
  };
};
