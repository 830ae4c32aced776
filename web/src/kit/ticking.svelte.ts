import { createSubscriber } from 'svelte/reactivity';

const subscribe = createSubscriber((update) => {
  const timer = setInterval(update, 250);
  return () => clearInterval(timer);
});

/** The milliseconds until a time. Whatever reads it is kept up to date. */
export function timeUntil(time: number): number {
  subscribe();
  return Math.max(0, time - Date.now());
}
