import ReconnectingWebSocket from 'partysocket/ws';
import type { Moves, Problem, Snapshot } from '../wire';
import { type Lean, whole } from './lean';

/** A move with no answer for this long has probably gone into a dead connection. */
const ANSWER_WITHIN = 6000;
const BUSY_PAUSE = 1000;
const FATAL = ['unknown_table', 'table_closed', 'banned', 'too_many_watchers'];
/** The move was not at fault, and is sent again. */
const BUSY = ['unavailable', 'too_many'];

/** A WebSocket that reconnects when it closes, and also when it may be dead without knowing it. */
class RevivingSocket extends ReconnectingWebSocket {
  private listening = new AbortController();

  constructor(url: string) {
    super(url, [], { minReconnectionDelay: 400, maxReconnectionDelay: 3000, maxEnqueuedMessages: 0 });
    onRevival(() => this.reconnect(), this.listening.signal);
  }

  override close(): void {
    this.listening.abort();
    super.close();
  }
}

/** Calls back after a phone was locked, has changed network, or has come back to the page by its history. */
function onRevival(revive: () => void, signal: AbortSignal): void {
  addEventListener('online', revive, { signal });
  addEventListener('pageshow', ({ persisted }) => persisted && revive(), { signal });

  let hiddenAt = 0;
  const wake = () => {
    if (document.hidden) hiddenAt = Date.now();
    else if (Date.now() - hiddenAt > ANSWER_WITHIN) revive();
  };
  document.addEventListener('visibilitychange', wake, { signal });

  // From Wi-Fi to mobile data a phone need never be offline. The same event also reports a mere change of speed.
  const { connection } = navigator as Navigator & { connection?: EventTarget & { type?: string } };
  let network = connection?.type;
  const roam = () => {
    if (connection?.type !== network) revive();
    network = connection?.type;
  };
  connection?.addEventListener('change', roam, { signal });
}

/** Every socket of the client is made here, so that each revives. It lasts until its `close()`. */
export function connect(path: string): ReconnectingWebSocket {
  return new RevivingSocket(`${location.origin.replace('http', 'ws')}/api${path}`);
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

  constructor(
    code: string,
    private listener: Listener,
  ) {
    this.socket = connect(`/tables/${code}/live?lean`);
    this.socket.onopen = () => this.transmit();
    this.socket.onclose = () => listener.troubled('lost');
    this.socket.onmessage = ({ data }) => this.receive(JSON.parse(data));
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
      const sent = this.unanswered?.ticket;
      if (sent !== message.ticket && sent !== message.concession_ticket) this.unanswered = null;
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
