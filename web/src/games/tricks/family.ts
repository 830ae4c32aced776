/** What every trick game's table gives the shell, unless it exports its own. */
export { say } from './advice';
export { trickBeat as beat } from './beat';
export { default as Held } from './Held.svelte';
export { narrate } from './narration';
export { refusals } from './texts';
export { tips } from './tips';
