import { texts } from '../../../i18n';

export const t = texts({
  pisti: ['Pişti!', 'Pişti!'],
  pile: ['Yerde {count} kâğıt', '{count} on the table'],
  points: ['{count, plural, other {sayı}}', '{count, plural, one {pt} other {pts}}'],
  taken: ['Aldığı kâğıt:', 'Cards taken:'],
  closed: ['Kapalılar', 'Closed cards'],
  closedWere: ['Yerdeki kapalı kâğıtlar', 'The cards that lay face down'],
  onlyYou: ['İlk sen aldığın için bunları yalnız sen görüyorsun.', 'Only you see these, since you captured first.'],
  jackUnder: ['Açılan vale alta girdi', 'A jack turned up, and went under'],
  faceDown: ['Kapalı at', 'Face down'],
  pickFaceDown: ['Kapalı atacağın kâğıdı seç', 'Pick the card to play face down'],
  claimed: ['kapalı attı, “Pişti!” dedi', 'played a card face down, and claimed a pişti'],
  believe: ['İnan', 'Believe'],
  ifBelieved: ['{stake} sayı onun', 'they score {stake}'],
  check: ['Aç!', 'Check!'],
  ifChecked: ['ya {stake} sana, ya {twice} ona', '{stake} to you, or {twice} to them'],
  believed: ['inandı', 'believed it'],
  checked: ['açtırdı: {card}', 'checked: the {card}'],
  answer: [
    '{outcome, select, believed {İnandım} other {Aç!}}',
    '{outcome, select, believed {I believe you} other {Check!}}',
  ],
  caught: ['Blöf!', 'Bluff!'],
  wereBelieved: ['İnanılan kâğıtlar', 'The cards that were believed'],
  truth: ['{isTrue, select, true {doğru} other {blöf}}', '{isTrue, select, true {true} other {a bluff}}'],
});

export const refusals = texts({
  believe_or_check: ['Önce cevap ver: ya inan ya aç', 'Answer first: believe it or check'],
  no_claim: ['Kapalı kâğıt ancak pişti olacak yere atılır', 'A card goes face down only where a pişti would count'],
});
