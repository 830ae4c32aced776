import { texts } from '../../i18n';
import { refusals as known } from '../../i18n/refusals';

export const t = texts({
  yazboz: ['Yazboz', 'Score sheet'],
  blurb: [
    'Kâğıtlar, taşlar masada; hesap burada. Eli söyle, yazboz toplasın. Üyelik gerekmez.',
    'The cards are on your table; the sums are here. Say how each deal went, with no sign-up.',
  ],
  recent: ['Son yazbozların', 'Your latest sheets'],
  older: ['Daha eskiler', 'Older ones'],
  progress: [
    '{over, select, true {bitti} other {{deals} el}}',
    '{over, select, true {over} other {{deals, plural, one {# deal} other {# deals}}}}',
  ],
  unlisted: ['Oyunumuz listede yok', 'Our game is not in the list'],
  lowestWins: ['Az yazan kazanır', 'The lowest score wins'],
  plain: [
    'Bu oyunda her elin sayısını sen yazarsın; yazboz toplar. Bitirmek için “Son el”i işaretle.',
    'In this game you write each deal’s points, and the sheet adds them up. Mark “Last deal” to end the match.',
  ],
  seats: ['Kaç kişi?', 'How many players?'],
  names: ['Kimler oynuyor?', 'Who is playing?'],
  player: ['{number}. oyuncu', 'Player {number}'],
  pair: ['{number}. takım', 'Pair {number}'],
  open: ['Yazbozu aç', 'Open the sheet'],

  write: ['{deal}: yaz', 'Write: {deal}'],
  correct: ['Düzelt', 'Correct'],
  corrected: ['Düzeltilen eller: {deals}', 'Corrected deals: {deals}'],
  won: [
    '{sides, plural, one {Kazanan} other {Berabere}}: {names}',
    '{sides, plural, one {Won by} other {Level at the top:}} {names}',
  ],
  rematch: ['Rövanş', 'Rematch'],
  ownSheet: ['Yeni yazboz', 'A new sheet'],
  watching: ['Canlı izliyorsun. Kalem başkasında.', 'You are watching it live. Someone else has the pen.'],
  offlineWriting: [
    'Bağlantı yok. Yazmaya devam et; hepsi bu telefonda duruyor, bağlantı gelince gider.',
    'No connection. Go on writing: it is all kept on this phone, and sent when the connection is back.',
  ],
  offlineWatching: ['Bağlantı yok; gördüğün eski olabilir.', 'No connection, so this may be out of date.'],
  waiting: ['Gönderilmeyi bekliyor.', 'Waiting to be sent.'],
  notCounted: ['Sayılmıyor.', 'Not counted.'],
  waitsForEarlier: ['Önceki elin düzeltilmesini bekliyor.', 'It waits for an earlier deal to be corrected.'],
  forEvent: [
    '{over, select, true {Sonuç turnuvaya işlendi.} other {Maç bitince sonuç turnuvaya kendiliğinden işlenir.}}',
    '{over, select, true {The event has this result.} other {When the match ends, its result goes to the event by itself.}}',
  ],
  dropped: ['Turnuva artık bu yazboza bakmıyor.', 'The event no longer goes by this sheet.'],
  toEvent: ['Turnuvaya dön', 'Back to the event'],
  keep: ['Yazboz tut', 'Keep the score'],
  watch: ['Yazbozu izle', 'Watch the sheet'],
  ofMatch: ['{number}. maçın yazbozu', 'Sheet of match {number}'],

  save: ['Yaz', 'Write it'],
  anyway: ['Yine de düzelt', 'Correct it anyway'],
  writeAs: ['{deal} olarak yaz', 'Write as {deal}'],
  overtaken: [
    'Sen yazarken yazboz değişti. Bu el zaten yazılmış olmasın?',
    'The sheet changed while you were writing. Is this deal on it already?',
  ],
  clear: ['Temizle', 'Clear'],
  giveUp: ['Vazgeç', 'Give it up'],
  rubOut: ['Eli sil', 'Rub it out'],
  rubOutWarning: ['Bu el silinir; sonrakiler bir sıra öne gelir.', 'This deal goes, and those after it move up.'],
  allSaid: ['Değiştirmek istediğine dokun.', 'Tap anything to change it.'],
  left: ['{count} kaldı', '{count} left'],
  next: ['İleri', 'Next'],
  backspace: ['Son rakamı sil', 'Delete the last digit'],
  minus: ['Eksi', 'Minus'],
  outOfRange: ['{label}: {low} ile {high} arasında olmalı.', '{label}: it must be from {low} to {high}.'],
  wrongTotal: [
    '{label}: toplam {total} olmalı, {sum} yazdın.',
    '{label}: these add up to {sum}, and must make {total}.',
  ],

  share: ['Paylaş', 'Share'],
  linkHint: [
    'Bu bağlantıyı açan yazbozu canlı görür, ama yazamaz.',
    'Whoever opens this link sees the sheet live, and cannot write on it.',
  ],
  link: ['İzleme bağlantısı', 'Link for watching'],
  qr: ['İzleme bağlantısının karekodu', 'QR code of the link for watching'],
  passPen: ['Kalemi ver', 'Pass the pen'],
  penHint: [
    'Bu bağlantıyı açan da yazar, düzeltir ve siler. Geri alınmaz.',
    'Whoever opens this one can write, correct and delete too. It cannot be taken back.',
  ],
  penLink: ['Kalemin bağlantısı', 'Link for the pen'],
  more: ['Masa kuralları ve ötesi', 'House rules and more'],
  rename: ['Adları düzelt', 'Correct the names'],
  renameHint: ['Yazılan eller olduğu gibi kalır.', 'The deals stay as they are written.'],
  tearUp: ['Yazbozu sil', 'Delete the sheet'],
  tearUpWarning: ['Yazboz herkes için silinir; geri gelmez.', 'It goes for everyone, and for good.'],
});

/** By the name of a question, or by its game and name. */
export const questions = texts({
  points: ['Sayı', 'Points'],
  last: ['Son el', 'Last deal'],

  bid: ['Söz', 'Bid'],
  tricks: ['Aldığı el', 'Tricks taken'],
  bidder: ['İhale kimde?', 'Bidder'],
  contract: ['İhale', 'Contract'],
  chooser: ['Seçen', 'Chosen by'],
  game: ['Oyun', 'Game'],
  cards: ['Yediği kâğıt', 'Cards taken'],
  taker: ['Rıfkı kimde?', 'Who took Rıfkı?'],
  hearts: ['Kupa', 'Hearts'],
  queen: ['Maça kızı', 'Queen of spades'],
  target: ['Hedef', 'Target'],

  finisher: ['Kim bitti?', 'Who finished?'],
  okey_finish: ['Okeyle', 'With the okey'],
  joker_finish: ['Jokerle', 'With a joker'],
  pairs_finish: ['Çiftten', 'With pairs'],
  elden: ['Elden', 'In one go'],
  one_colour: ['Tek renk', 'One colour'],
  whole_run: ['Sıralı renk', 'The whole run'],
  shown_by: ['Gösteren', 'Who showed?'],
  colour: ['Gösterge rengi', 'Indicator’s colour'],
  left: ['Elde kalan', 'Left in hand'],
  yuzbir_left: ['Kalan (okeysiz)', 'Left (no okeys)'],
  ellibir_left: ['Kalan (jokerle)', 'Left, jokers too'],
  pairs_opener: ['Çift açtı', 'Opened pairs'],
  okeys_left: ['Elde okey', 'Okeys in hand'],
  playable_thrown: ['İşlek attı', 'Playable thrown'],
  okey_thrown: ['Okey attı', 'Okey thrown'],
  okey_swapped: ['Okeyi çalındı', 'Okey stolen'],
  taken_to_open: ['Açtırdığı taş', 'Tile fed to open'],
  taken_for_pairs: ['Çift açtırdı', 'Fed for pairs'],
  opening_bonus: ['Açılış ödülü', 'Opening bonus'],

  aces: ['As', 'Aces'],
  jacks: ['Vale', 'Jacks'],
  two_of_clubs: ['Güzel ikili', 'Two of clubs'],
  ten_of_diamonds: ['Güzel onlu', 'Ten of diamonds'],
  most_cards: ['Kart fazlası', 'Most cards'],
  pisti: ['Pişti', 'Pişti'],
  jack_pisti: ['Vale piştisi', 'Jack pişti'],
  proven: ['Açılan pişti', 'Pişti proven'],
  jack_proven: ['Açılan vale piştisi', 'Jack pişti proven'],
  caught: ['Blöf yakaladı', 'Bluffs caught'],
  jack_caught: ['Valede yakaladı', 'Caught on a jack'],

  winner: ['Kim aldı?', 'Who won?'],
  won: ['Nasıl?', 'How?'],
  cube: ['Küp kaçtaydı?', 'The cube stood at'],
});

export const answers = texts({
  nobody: ['Kimse', 'Nobody'],
  blind: ['Kör sıfır', 'Blind nil'],
  unopened: ['Açmadı', 'Not open'],
  R: ['Kırmızı', 'Red'],
  Y: ['Sarı', 'Yellow'],
  B: ['Mavi', 'Blue'],
  K: ['Siyah', 'Black'],
  oyun: ['Oyun', 'Game'],
  mars: ['Mars', 'Mars'],
  katmerli: ['Katmerli mars', 'Triple mars'],
  dropped: ['Küpe pas dendi', 'Double dropped'],
});

export const remarks = texts({
  bags: ['Çanta', 'Bags'],
  penalties_left: ['Kalan ceza hakkı', 'Penalty games left'],
  trumps_left: ['Kalan koz hakkı', 'Trump games left'],
  deciding: ['Baştakiler berabere: bir el daha oynanır.', 'The leaders are level: one more deal decides.'],
  crawford: ['Crawford oyunu: küp çekilmez.', 'The Crawford game: nobody may double.'],
});

export const items = texts({
  points: ['sayı', 'points'],
  most_cards: ['kart fazlası', 'most cards'],
});

/** They join the salon's own when a sheet's screen is loaded, and so do not weigh on the first page. */
export const refusals = texts({
  unknown_sheet: ['Böyle bir yazboz yok. Bağlantıyı yeniden iste.', 'There is no such sheet. Ask for the link again.'],
  sheets_for_members: [
    'Bu kahvede yazbozu müdavimler açar. Önce giriş yap.',
    'In this salon only its own people open sheets. Sign in first.',
  ],
  bad_names: ['Her oyuncuya bir ad yaz.', 'Give a name for each player.'],
  same_names: ['İki oyuncunun adı aynı. Birine lakap tak.', 'Two players have the same name. Tell them apart.'],
  no_pen: ['Kalem sende değil.', 'You do not have the pen.'],
  sheet_changed: [
    'Bu el başka bir telefondan yazılmış ya da silinmiş.',
    'Another phone has written or removed this deal.',
  ],
  sheet_full: ['Bu yazboz doldu. Yenisini aç.', 'This sheet is full. Open a new one.'],
  deal_in_doubt: ['Önce sayılmayan eli düzelt ya da sil.', 'First correct or rub out the deal that does not count.'],
  after_the_end: ['Maç bu elden önce bitmiş.', 'The match ended before this deal.'],
  unanswered: ['Bir şey eksik kalmış.', 'Something is still to be filled in.'],
  bad_answer: ['Yazdıklarından biri bu oyunda olamaz.', 'One of those answers is not possible in this game.'],
  not_asked: ['Yazdıkların birbirini tutmuyor.', 'Those answers do not go together.'],
  wrong_total: ['Toplam tutmuyor. Bir daha sayın.', 'That does not add up. Count again.'],
  bids_too_high: ['İki ortağın sözü 13’ü geçemez.', 'Partners cannot bid more than 13 between them.'],
  game_closed: [
    'Bu oyun seçilemez: ya iki kez oynandı, ya hakkı kalan yok, ya da sırası gelmedi.',
    'That game cannot be chosen: it was played twice, nobody has the choice, or it is too early.',
  ],
  no_such_choice: ['Seçenin böyle bir hakkı kalmamış.', 'That player has no choice of that kind left.'],
  same_target: ['Birinin hedefi 3, birinin 5, birinin 8 olmalı.', 'One player needs 3, one 5 and one 8.'],
  void_deal: [
    'Dört kişi çift açınca el bozulur; yazılmaz.',
    'When four open with pairs the deal is void, and not written.',
  ],
  too_many_okeys: ['Oyunda yalnız iki okey var.', 'There are only two okeys.'],
  nothing_left: ['Bitmeyenin elinde taş kalmış olmalı.', 'Whoever did not finish must have something left.'],
  bonus_unopened: [
    'Elden bitişte başkası açmamıştır; ödül alamaz.',
    'After a finish in one go, nobody else has opened.',
  ],
  too_few_jacks: ['O kadar vale piştisine valeleri yetmiyor.', 'They have too few jacks for so many jack piştis.'],
  too_many_pistis: ['Bir desteden o kadar pişti çıkmaz.', 'A pack has too few cards for so many piştis.'],
  crawford_game: ['Crawford oyununda küp çekilmez.', 'Nobody may double in the Crawford game.'],
  dead_cube: ['Bu skorda küp oraya çıkamaz.', 'At this score the cube cannot go so high.'],
  online_pairing: [
    'Bu eşleşme çevrim içi oynanıyor. Turnuvayı kuran gerçek masaya alabilir.',
    'This pairing is played online. The organiser can move it to a real table.',
  ],
  short_table: [
    'Bu masa eksik; sonucu turnuvayı kuran yazar.',
    'This table is short of players, so the organiser types its result.',
  ],
  sheet_of_event: ['Bu yazboz turnuvanın; adlar oradan gelir.', 'This sheet and its names are the event’s.'],
  sheet_dropped: ['Turnuva artık bu yazboza bakmıyor.', 'The event no longer goes by this sheet.'],
  ask_organiser: [
    'Bunu artık yalnız turnuvayı kuran düzeltebilir.',
    'Only the event’s organiser can correct this now.',
  ],
  undoes_pairings: [
    'Bu düzeltme, bu sonuca dayanan sonraki eşleşmeleri sonuçlarıyla birlikte bozar.',
    'This correction undoes the later pairings that followed from this result, with any results that they have.',
  ],
  next_match_begun: [
    'Sonraki maça geçilmiş; bu maç yeniden açılamaz. Sonucu turnuvayı kuran yazabilir.',
    'The pairing has gone on, so this match cannot be reopened. The organiser can type the result.',
  ],
});
Object.assign(known, refusals);
