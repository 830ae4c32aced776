import { texts } from '../../i18n';
import { listed } from '../../kit/advice';
import { received, since, t as kit, type Announcement } from '../../kit/narration';
import type { Meld } from '../../wire';
import { nameOf } from './names';
import { piecesIn, type RackView } from './view';

export const t = texts({
  indicator: ['Gösterge {piece}', 'The indicator is the {piece}'],
  laid: ['{pieces} indirdi', 'laid {pieces}'],
  laidOff: ['işledi: {pieces}', 'laid off, making {pieces}'],
  gaveBack: ['aldığını geri verdi', 'gave it back'],
  showed: ['göstergeyi gösterdi', 'showed the indicator’s twin'],
});

type Narrated = RackView & { melds?: Meld[]; shown_by?: number | null };

export function narrate(previous: Narrated, view: Narrated): Announcement[] {
  const name = (word: string) => nameOf(piecesIn(view), word);
  const names = (words: string[]) => listed(words.map(name));
  if (view.dealt !== previous.dealt) {
    const indicator: Announcement[] = view.indicator ? [[null, t.indicator({ piece: name(view.indicator) })]] : [];
    return [...indicator, ...received([], view.hand, name)];
  }
  const taken = since(view.discards, previous.discards).map(({ piece }) => piece);
  const thrown = since(previous.discards, view.discards).map(({ piece }) => kit.played({ piece: name(piece) }));
  const melds = (view.melds ?? []).map(({ words }, number) => {
    const before = previous.melds?.[number]?.words;
    return `${before}` !== `${words}` && (before ? t.laidOff : t.laid)({ pieces: names(words) });
  });
  const undone = thrown.length > 0 && view.phase === 'draw' && view.turn[0] === previous.turn[0];
  const announcements = [
    view.shown_by !== previous.shown_by && t.showed(),
    view.stock < previous.stock && kit.drew({ count: 1 }),
    taken.length > 0 && kit.took({ pieces: names(taken) }),
    ...(undone ? [t.gaveBack()] : [...melds, ...thrown]),
  ];
  return [
    ...announcements.flatMap((words): Announcement[] => (words ? [[previous.turn[0], words]] : [])),
    ...received(previous.hand, view.hand, name),
  ];
}
