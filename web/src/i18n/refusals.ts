import { texts, type Texts } from '.';

/** The error codes that are no one game's own, in the words of the table. */
export const refusals: Texts = texts({
  not_in_hand: ['O senin elinde yok', 'That is not in your hand'],
  not_now: ['Şimdi onun sırası değil', 'You cannot do that now'],
  not_your_turn: ['Sıra sende değil', 'It is not your turn'],
  match_over: ['Maç bitti', 'The match is over'],
  stale_ticket: ['O hamlenin sırası geçti', 'That turn has already been played'],
  bad_nickname: ['Takma ad 1 ile 24 görünür karakter olmalı', 'A nickname is 1 to 24 visible characters'],
  bad_option: ['Bu ayarlarla masa kurulamıyor', 'A table cannot have those rules'],
  unknown_game: ['Böyle bir oyun yok', 'There is no such game'],
  unknown_table: ['Böyle bir masa yok. Kodu bir daha kontrol et.', 'There is no such table. Check the code again.'],
  table_closed: ['Bu masa kapandı; maçı sürdürülemiyor.', 'This table is closed: its match cannot go on.'],
  seat_taken: ['O sandalye dolu', 'That chair is taken'],
  table_full: ['Masada boş yer kalmadı', 'The table is full'],
  already_started: ['Oyun başladı bile', 'The match has already begun'],
  not_seated: ['Bu masada oturmuyorsun', 'You have no seat at this table'],
  not_owner: ['Bunu masa sahibi yapabilir', 'Only the table’s owner can do that'],
  not_over: ['Maç daha bitmedi', 'The match is not over yet'],
  too_few_seats: ['O oyunda herkese yer yok', 'That game has too few seats for everyone here'],
  no_help: ['Bu masa yardımsız', 'This table plays without help'],
  no_token: ['Önce bir takma ad yaz', 'Choose a nickname first'],
  unavailable: [
    'Kahvehane şu an kayıt tutamıyor; birazdan yine dene',
    'The salon cannot save just now; try again shortly',
  ],
  offline: ['Kahvehaneye ulaşılamıyor. Bağlantını kontrol et.', 'The salon cannot be reached. Check your connection.'],
});
