import { texts } from '../../i18n';

export const t = texts({
  quiet: ['Masa sessiz. Bir selam ver.', 'Nobody has spoken yet. Say hello.'],
  write: ['Bir şey yaz', 'Say something'],
  send: ['Gönder', 'Send'],
  orderTea: ['Masaya çay söyle', 'Order tea for the table'],
  tea: ['Çaylar benden!', 'The tea is on me!'],
  askedUsta: ['Ustaya sordu', 'Asked the usta'],
  watcher: ['yancı', 'watcher'],
  apart: ['Puanlı maçta oyuncular yancıları duymaz.', 'In a counted match the players do not hear the watchers.'],
  atTable: ['Masadakiler', 'At the table'],
  profile: ['Profil', 'Profile'],
  mute: ['{on, select, true {Sesini aç} other {Sustur}}', '{on, select, true {Unmute} other {Mute}}'],
  block: ['{on, select, true {Engeli kaldır} other {Engelle}}', '{on, select, true {Unblock} other {Block}}'],
  blockHint: [
    'Susturduğunu bu masada duymazsın. Engellediğini hiçbir yerde duymazsın; masalarına da oturamaz.',
    'Muting silences someone at this table. Blocking does so everywhere, and keeps them from your tables.',
  ],
  reason: ['Ne oldu?', 'What happened?'],
  report: ['Kahveciye bildir', 'Report to the host'],
  reported: ['Kahveciye iletildi', 'The host has been told'],
});

export const phrases = texts({
  hello: ['Selam!', 'Hello!'],
  good_luck: ['Bol şans', 'Good luck'],
  well_played: ['Eline sağlık', 'Well played'],
  thanks: ['Eyvallah', 'Thanks'],
  hurry: ['Çay soğudu…', 'The tea is getting cold…'],
  sorry: ['Kusura bakma', 'Sorry'],
  lucky: ['Ne şans ama!', 'What luck!'],
  again: ['Bir el daha?', 'One more?'],
});
