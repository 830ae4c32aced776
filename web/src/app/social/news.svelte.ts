/** What the player's own socket says, on every page: their other tables, their invitations, and who is here. */
import { recall } from '../../storage';
import { settings } from '../../storage/settings.svelte';
import type { DeclineNews, PeopleNews, Problem, TablesNews, Whereabouts } from '../../wire';
import { route } from '../route.svelte';
import { salon } from '../salon.svelte';
import { connect } from '../socket';
import { t } from '../texts';
import { showToast } from '../toast.svelte';

/** The table's code in the address, as the server writes it, if the page is one of these. */
function codeAt(...pages: string[]): string | null {
  const [, page, typed = ''] = route.path.split('/');
  return pages.includes(page) ? typed.toLowerCase().replace(/-|%20/g, '').slice(0, 16) : null;
}

class Heard {
  own = $state.raw<TablesNews>();
  people = $state.raw<PeopleNews>();
  /** Those who have said no, each as `code nickname`. */
  declined = $state<string[]>([]);
  /** How many parts of the page show who is here. */
  lists = $state(0);
  visible = $state(!document.hidden);
  /** The code of the table that this page shows. */
  readonly table = $derived(codeAt('t'));
}

export const news = new Heard();

/** An attachment for whatever shows `news.people`, which is kept fresh only while something does. */
export function showsPeople(): () => void {
  // Outside the effect that attaches it, which would otherwise depend on the count that it changes.
  queueMicrotask(() => news.lists++);
  return () => queueMicrotask(() => news.lists--);
}

function hear(message: PeopleNews | TablesNews | DeclineNews): void {
  if (message.type === 'people') news.people = message;
  else if (message.type === 'tables') news.own = message;
  else if (message.type === 'declined') {
    news.declined.push(`${message.code} ${message.nickname}`);
    showToast(t.declined({ name: message.nickname }));
  }
}

/** For the app's root. A socket knows its person from the handshake, so each new one gets another. */
export function keepListening(): void {
  const me = $derived(salon.visit?.me?.id);
  const entered = $derived(Boolean(salon.visit));
  const wanted = $derived(Boolean(me) || news.lists > 0);
  /** A replay follows its own table. */
  const table = $derived(codeAt('t', 'replay', 'review'));
  const page: Whereabouts = $derived({ table, people: news.lists > 0, visible: news.visible });

  $effect(() => {
    void me;
    news.own = undefined;
    if (!wanted) return;
    const socket = connect('/me/live');
    const report = () => void socket.send(JSON.stringify(page));
    socket.onopen = report;
    socket.onmessage = ({ data }) => {
      const message: Parameters<typeof hear>[0] | Problem = JSON.parse(data);
      if (!('error' in message)) hear(message);
      else if (message.error === 'signed_out') news.own = undefined;
      else if (message.error === 'banned') socket.close();
    };
    $effect(report);
    return () => socket.close();
  });

  $effect(() => {
    const [person, { language }] = [me, settings];
    if (entered && recall('push'))
      void import('./push').then(
        ({ renew }) => renew(person, language),
        () => {},
      );
  });
}
