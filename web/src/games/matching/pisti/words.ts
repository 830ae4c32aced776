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
});

export const refusals = texts({
  believe_or_check: ['Önce cevap ver: ya inan ya aç', 'Answer first: believe it or check'],
  no_claim: ['Kapalı kâğıt ancak pişti olacak yere atılır', 'A card goes face down only where a pişti would count'],
});
