import { texts } from '../../i18n';
import { cardNames, movesInWords, type Step } from '../../kit/advice';
import { cardName, t as kit } from '../../kit/texts';
import { t as blof } from './blof/words';

export const t = texts({
  play: ['{card} at', 'play the {card}'],
  playJack: ['{card} at, {suit} iste', 'play the {card}, and name {suit}'],
  draw: ['desteden çek', 'draw from the stock'],
  take: ['yerden al', 'take the discard'],
  discard: ['{card} at', 'discard the {card}'],
  knock: ['“Açın!” de', 'knock'],
  knockToo: ['{card} at, “Açın!” de', 'discard the {card}, and knock'],
  pass: ['pas de', 'pass'],
  put: ['{cards} at', 'put down the {cards}'],
  claim: ['“{claim}” de', 'say “{claim}”'],
  claimRank: ['“{rank}” de', 'claim the rank {rank}'],
  challenge: ['“Blöf!” de', 'call “Bluff!”'],
  accept: ['kabul et', 'accept'],
  withTek: ['“Tek!” de, {play}', 'call “Tek!”, and {play}'],
  faceDown: ['{card} kapalı at', 'play the {card} face down'],
  believe: ['inan', 'believe it'],
  check: ['açtır', 'check it'],
});

function play(card: string, ...rest: string[]): string {
  if (rest.at(-1) === 'tek') return t.withTek({ play: play(card, ...rest.slice(0, -1)) });
  const [suit] = rest;
  return suit ? t.playJack({ card: cardName(card), suit: kit.suit({ suit }) }) : t.play({ card: cardName(card) });
}

export const sayPisti = movesInWords({
  play,
  claim: (card) => t.faceDown({ card: cardName(card) }),
  believe: () => t.believe(),
  check: () => t.check(),
});

export const say = movesInWords({
  play,
  draw: () => t.draw(),
  take: () => t.take(),
  discard: (card) => t.discard({ card: cardName(card) }),
  knock: (card) => (card ? t.knockToo({ card: cardName(card) }) : t.knock()),
  pass: () => t.pass(),
});

export function sayBlof(moves: string[]): Step[] {
  const count = moves.length - 1;
  const claim = (rank: string) =>
    count ? t.claim({ claim: blof.claim({ count, rank }) }) : t.claimRank({ rank: kit.rank({ rank }) });
  const put = (...cards: string[]) => t.put({ cards: cardNames(cards) });
  return movesInWords({ put, claim, pass: () => t.pass(), challenge: () => t.challenge(), accept: () => t.accept() }, [
    'put',
  ])(moves);
}
