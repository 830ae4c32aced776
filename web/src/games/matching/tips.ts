import { texts } from '../../i18n';

/** By game, what its first deal says. */
export const tips = texts({
  pisti: [
    'Üstteki kâğıdın aynısı ya da vale yeri toplar. Yerde tek kâğıt varken aynısını atarsan pişti!',
    'Match the top card’s rank, or play a jack, to take the pile. Matching a lone card is a pişti!',
  ],
  dost_kazigi: [
    'Açıkta eşi olan bir kâğıt at; ceza başkasına yüklensin. Az yazan kazanır.',
    'Play a card whose match lies face up, to load the penalty on someone else. The lowest score wins.',
  ],
  pis_yedili: [
    'Rengi ya da sayısı tutan kâğıdı at, yoksa çek. Yedili çektirir, vale renk değiştirir.',
    'Play a card of the same suit or rank, or draw. A seven costs the next player three; a jack names a suit.',
  ],
  blof: [
    'Kâğıt seç, kapalı at, ne attığını söyle; yalan serbest. İnanmazsan “Blöf!” de.',
    'Pick cards, throw them face down and say what they are; you may lie. In doubt, call “Bluff!”',
  ],
  otuzbir: [
    'Bir çek, bir at; tek renkte 31’e yaklaş. As 11, resimliler 10. Eline güveniyorsan “Açın!” de.',
    'Draw one, discard one, and get near 31 in one suit. Aces are 11, courts 10. Knock when you are ready.',
  ],
});
