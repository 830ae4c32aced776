import { texts } from '../../../i18n';

export const t = texts({
  draw: ['Desteden çek', 'Draw from the stock'],
  take: ['Yerden al', 'Take the discard'],
  knock: ['Açın!', 'Knock!'],
  knockToo: ['At ve açtır', 'And knock'],
  start: ['Desteden çek ya da yerden al', 'Draw, or take the discard'],
  discard: ['Bir kâğıt at', 'Discard a card'],
  value: ['{value, number}', '{value, number}'],
  yourHand: ['Elin', 'Hand'],
  lastTurn: ['Son tur', 'Last turn'],
  closed: [
    '{why, select, knock {{name} açtırdı} thirty_one {31 çıktı} stock {Deste bitti} other {Kimse çekmiyor}}',
    '{why, select, knock {{name} knocked} thirty_one {Someone has 31} stock {The stock is out} other {Nobody is drawing}}',
  ],
  made: ['31!', '31!'],
  out: ['elendi', 'out'],
  watching: ['Elendin; izliyorsun', 'You are out, and watching'],
  lives: [
    '{count} {mode, select, lives {can} tokens {jeton} other {hak}}',
    '{mode, select, lives {Lives} tokens {Tokens} other {Penalties to spare}}: {count}',
  ],
  pot: ['Ortada', 'Pot'],
});

export const refusals = texts({
  already_closed: ['Son tur başladı bile', 'The last turns have begun already'],
  draw_or_take: ['Önce çek ya da yerden al', 'Draw or take a card first'],
  discard_due: ['Şimdi bir kâğıt atmalısın', 'You must discard now'],
  no_throw_back: ['Yerden aldığını geri atamazsın', 'You may not throw back the card you took'],
});
