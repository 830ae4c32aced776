import { texts } from '../../i18n';
import { cardNames, movesInWords, type Wording } from '../../kit/advice';
import { cardName, t as kit } from '../../kit/texts';
import { t as king } from './king/texts';

export const t = texts({
  play: ['{card} at', 'play the {card}'],
  bid: [
    '{bid, select, 0 {“Sıfır”} blind {bakmadan “Kör sıfır”} other {“{bid}”}} de',
    'bid {bid, select, 0 {nil} blind {blind nil} other {{bid}}}',
  ],
  elAlmaz: ['“El almaz” de', 'bid nil'],
  pass: ['pas de', 'pass'],
  look: ['kartlarını gör', 'look at your cards'],
  trump: ['kozu {suit} yap', 'make {suit} trumps'],
  choose: ['“{game}” seç', 'choose “{game}”'],
  bury: ['{cards} göm', 'bury the {cards}'],
  passOn: ['{cards} ver', 'pass the {cards}'],
  give: ['{card} ver', 'give the {card}'],
  handBack: ['karşılığında {card} ver', 'hand back the {card}'],
  draw: ['desteden çek', 'draw'],
  swap: ['dokuzla yerdeki kozu al', 'swap the nine for the turn-up'],
  close: ['desteyi kapat', 'close the stock'],
  marry: ['{suit} evliliğini söyle', 'show the marriage in {suit}'],
  declare: ['“Altmışaltı!” de', 'call “Sixty-six!”'],
  letGo: ['geç', 'pass'],
});

const usual: Wording = {
  play: (card) => t.play({ card: cardName(card) }),
  bid: (bid) => t.bid({ bid }),
  pass: (...cards) => (cards.length ? t.passOn({ cards: cardNames(cards) }) : t.pass()),
  look: () => t.look(),
  trump: (suit) => t.trump({ suit: kit.suit({ suit }) }),
  choose: (game) => t.choose({ game: king.game({ game }) }),
  bury: (...cards) => t.bury({ cards: cardNames(cards) }),
  give: (card) => t.give({ card: cardName(card) }),
  return: (card) => t.handBack({ card: cardName(card) }),
};

export const say = movesInWords(usual, ['pass', 'bury']);

export const sayKozMaca = movesInWords({ ...usual, bid: (bid) => (bid === '0' ? t.elAlmaz() : t.bid({ bid })) });

export const saySixtySix = movesInWords({
  play: usual.play,
  draw: () => t.draw(),
  swap: () => t.swap(),
  close: () => t.close(),
  marry: (suit) => t.marry({ suit: kit.suit({ suit }) }),
  declare: () => t.declare(),
  pass: () => t.letGo(),
});
