import type { Texts } from '../../i18n';
import { play } from '../../kit/sound';
import type { Line, Problem } from '../../wire';
import { request } from '../api';
import { salon } from '../salon.svelte';
import { connect } from '../socket';
import { phrases, t } from './texts';

const BUBBLE = 4000;
/** What arrives this soon after connecting was said before, and gets no bubble. */
const CATCHING_UP = 500;
const KEPT = 100;

export function wordsOf({ kind, text }: Line): string {
  if (kind === 'hint') return t.askedUsta();
  return kind === 'tea' ? t.tea() : kind === 'phrase' ? ((phrases as Texts)[text]?.() ?? text) : text;
}

export class Talk {
  /** People whom this player does not want to hear at this table. */
  muted = $state<string[]>([]);
  /** By seat, what has just been said. */
  bubbles = $state<Record<number, string | undefined>>({});
  unread = $state(0);
  private all = $state.raw<Line[]>([]);
  private socket;

  constructor(private code: string) {
    let openedAt = 0;
    this.socket = connect(`/tables/${code}/talk`);
    this.socket.onopen = () => ([this.all, openedAt] = [[], Date.now()]);
    this.socket.onmessage = ({ data }) => {
      const line: Line | Problem = JSON.parse(data);
      if ('error' in line) return;
      this.all = [...this.all, line].slice(-KEPT);
      if (this.hears(line) && Date.now() - openedAt > CATCHING_UP) this.announce(line);
    };
  }

  get lines(): Line[] {
    return this.all.filter((line) => this.hears(line));
  }

  say(kind: Exclude<Line['kind'], 'hint'>, text = ''): Promise<unknown> {
    return request('POST', `/tables/${this.code}/talk`, { kind, text });
  }

  reconnect(): void {
    this.socket.reconnect();
  }

  close(): void {
    this.socket.close();
  }

  private hears({ person, kind }: Line): boolean {
    if (kind === 'hint') return true;
    return !this.muted.includes(person) && !salon.visit.blocked.some(({ id }) => id === person);
  }

  private announce(line: Line): void {
    const [{ seat }, words] = [line, wordsOf(line)];
    const own = line.person === salon.visit.me?.id;
    if (!own && line.kind !== 'hint') this.unread++;
    if (line.kind === 'tea') play('turn');
    // A bubble would hide the asker's own tally just when they need it.
    if (seat === null || (own && line.kind === 'hint')) return;
    this.bubbles[seat] = words;
    setTimeout(() => this.bubbles[seat] === words && delete this.bubbles[seat], BUBBLE);
  }
}
