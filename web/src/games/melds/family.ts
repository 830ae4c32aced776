/** The parts of a `TableModule` that are the same in all four games. */
export { say } from './advice';
export { default as Held } from './HeldPieces.svelte';
export { default as Melds } from './Melds.svelte';
export { narrate } from './narration';
export { tips } from './tips';
export { beat } from './view';
export { refusals } from './words';
