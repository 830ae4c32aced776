import { texts } from '../../i18n';

export const t = texts({
  variant: ['Çeşidi', 'Variant'],
  plainGame: ['Düz', 'Plain'],
  clockHint: ['Her hamle için; dolarsa yerine oynanır.', 'For each turn; when it runs out, a move is made for you.'],
  public: ['Herkese açık', 'Public table'],
  publicHint: [
    'Listede görünür. Botsuz başlarsa puanlı oynanır.',
    'It is listed, and counted if it starts with no bots.',
  ],
  counted: ['Puanlı', 'Counted'],
  quickSeat: ['Rakip bul', 'Find players'],
  quickSeatHint: ['Bu kurallarla açık bir masaya oturtur.', 'Seats you at a public table with these rules.'],
  seats: ['Kaç kişi?', 'How many players?'],
  other: ['Diğer', 'Other'],
  none: ['yok', 'none'],
  botLevel: ['Botlar', 'Bots'],
  botHint: [
    '{level, select, cirak {Çırak işi yeni öğreniyor.} kalfa {Kalfa hesabını bilir.} other {Usta birkaç hamle sonrasını görür.}}',
    '{level, select, cirak {The apprentice is still learning.} kalfa {The journeyman knows the odds.} other {The master sees moves ahead.}}',
  ],
  help: ['Yardım', 'Help'],
  helpHint: [
    '{racks, select, true {Seri diz, çift diz ve işlek işaretleri açık olur. } other {}}Puansız maçta ustaya sorabilirsin.',
    '{racks, select, true {The rack can sort itself, and playable pieces are marked. } other {}}You may ask the usta, unless the match is counted.',
  ],
  quick: ['Hızlı masa', 'Quick table'],
  quickHint: ['Botlar beklemeden oynar.', 'Bots move without a pause.'],
  houseRules: ['Masa kuralları', 'House rules'],
  invite: ['Arkadaş çağır', 'Invite friends'],
  setTable: ['Masayı kur', 'Set the table'],
  game: ['Oyun', 'Game'],
  guestIfEmpty: ['Boş kalırsa “Misafir”', '“Guest” if left empty'],
});
