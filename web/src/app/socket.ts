import ReconnectingWebSocket from 'partysocket/ws';
import type { Moves, Problem, Snapshot } from '../wire';
import { type Lean, whole } from './lean';

/** A move with no answer for this long has probably gone into a dead connection. */
const ANSWER_WITHIN = 6000;
const BUSY_PAUSE = 1000;
const FATAL = ['unknown_table', 'table_closed', 'banned', 'too_many_watchers'];
/** The move was not at fault, and is sent again. */
const BUSY = ['unavailable', 'too_many'];

export function connect(path: string): ReconnectingWebSocket {
  const options = { minReconnectionDelay: 400, maxReconnectionDelay: 3000, maxEnqueuedMessages: 0 };
  return new ReconnectingWebSocket(`${location.origin.replace('http', 'ws')}/api${path}`, [], options);
}

/** Why a table is standing still: its socket is closed, or the salon has said to wait. */
export type Trouble = 'lost' | 'busy';

export interface Listener {
  snapshot(snapshot: Snapshot): void;
  refused(error: string): void;
  /** The table cannot be shown at all. */
  failed(error: string): void;
  /** It lasts until the next snapshot. */
  troubled(trouble: Trouble): void;
}

/** A table's WebSocket. It reconnects by itself, and sends a move again until it is answered: the ticket makes that safe. */
export class TableSocket {
  private socket: ReconnectingWebSocket;
  private unanswered: Moves | null = null;
  private latest?: Snapshot;
  private timer?: ReturnType<typeof setTimeout>;
  private listening = new AbortController();

  constructor(
    code: string,
    private listener: Listener,
  ) {
    this.socket = connect(`/tables/${code}/live?lean`);
    this.socket.onopen = () => this.transmit();
    this.socket.onclose = () => listener.troubled('lost');
    this.socket.onmessage = ({ data }) => this.receive(JSON.parse(data));
    // A phone that was locked, or has changed network, can hold a socket that is dead without knowing it.
    const { signal } = this.listening;
    addEventListener('online', () => this.reconnect(), { signal });
    let hiddenAt = 0;
    const wake = () => {
      if (document.hidden) hiddenAt = Date.now();
      else if (Date.now() - hiddenAt > ANSWER_WITHIN) this.reconnect();
    };
    document.addEventListener('visibilitychange', wake, { signal });
  }

  send(moves: Moves): void {
    this.unanswered = moves;
    this.transmit();
  }

  reconnect(): void {
    this.socket.reconnect();
  }

  close(): void {
    clearTimeout(this.timer);
    this.listening.abort();
    this.socket.onclose = null;
    this.socket.close();
  }

  private transmit(): void {
    clearTimeout(this.timer);
    if (!this.unanswered) return;
    this.socket.send(JSON.stringify(this.unanswered));
    this.timer = setTimeout(() => this.unanswered && this.reconnect(), ANSWER_WITHIN);
  }

  private receive(message: Lean | Problem): void {
    if (!('error' in message)) {
      if (message.ticket !== this.unanswered?.ticket) this.unanswered = null;
      this.latest = whole(message, this.latest);
      this.listener.snapshot(this.latest);
    } else if (FATAL.includes(message.error)) {
      this.close();
      this.listener.failed(message.error);
    } else if (BUSY.includes(message.error)) {
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.transmit(), BUSY_PAUSE);
      this.listener.troubled('busy');
    } else {
      this.unanswered = null;
      this.listener.refused(message.error);
    }
  }
}
