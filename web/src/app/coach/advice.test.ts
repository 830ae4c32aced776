import { afterEach, expect, test, vi } from 'vitest';
import { toast } from '../toast.svelte';
import { Advice } from './advice.svelte';

const TURN = ['take', 'add R7 to 2', 'discard B3'];
const NOT_READY = { error: 'usta_not_ready', message: '' };

afterEach(() => void vi.unstubAllGlobals());

/** With ticket `a` in hand, and a server that will give these answers. */
function atTable(...answers: object[]): Advice {
  vi.stubGlobal('fetch', async () => {
    const answer = answers.shift()!;
    return Response.json(answer, { status: 'error' in answer ? 429 : 200 });
  });
  const advice = new Advice('code');
  advice.noteTicket('a');
  return advice;
}

test('a player who follows a hint keeps the rest of it, and one who departs from it does not', async () => {
  const advice = atTable(NOT_READY, { moves: TURN });
  await advice.ask();
  advice.noteSent(['take']);
  advice.noteTicket('b');
  expect(advice.moves).toEqual(TURN.slice(1));
  advice.noteSent(['add R8 to 2']);
  advice.noteTicket('c');
  expect(advice.shown).toBe(false);
});

test('a hint goes when its decision is taken by a time-out', async () => {
  const advice = atTable({ moves: TURN });
  await advice.ask();
  advice.noteTicket('a');
  expect(advice.moves).toEqual(TURN);
  advice.noteTicket('b');
  expect(advice.shown).toBe(false);
});

test.each([{ moves: TURN }, { error: 'stale_ticket', message: '' }])(
  'a late answer is dropped in silence',
  async (answer) => {
    const advice = atTable(answer);
    const asking = advice.ask();
    advice.noteTicket('b');
    await asking;
    expect([advice.shown, toast.text]).toEqual([false, '']);
  },
);
