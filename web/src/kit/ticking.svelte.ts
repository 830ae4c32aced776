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

/** The same in whole seconds, as a countdown shows them. */
export const secondsUntil = (time: number) => Math.ceil(timeUntil(time) / 1000);

/** Milliseconds as a clock shows them: 4:05. */
export function inMinutes(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`;
}
