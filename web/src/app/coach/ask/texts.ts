import { texts } from '../../../i18n';
import { refusals as known } from '../../../i18n/refusals';

export const t = texts({
  intro: [
    'Masadaki elini gir; usta ne oynayacağını ve nedenini söylesin.',
    'Tap in your hand from a real table, and the usta says what he would play, and why.',
  ],
  change: ['Değiştir', 'Change it'],
  clear: ['Boşalt', 'Clear'],
  link: ['Bu elin bağlantısı', 'A link to this position'],
  hand: ['Elin', 'Hand'],
  rack: ['Istaka', 'Rack'],
  indicator: ['Gösterge', 'Indicator'],
  thrown: ['Atılanlar', 'Thrown'],
  handHint: ['Kâğıtlarına aşağıdan dokun.', 'Tap your cards below.'],
  rackHint: [
    'Taş atacaksan {size}, çekeceksen {fewer} taşına aşağıdan dokun.',
    'Tap your {size} tiles below if you are to throw, or {fewer} if you are to draw.',
  ],
  indicatorHint: ['Göstergeye aşağıdan dokun.', 'Tap the indicator below.'],
  thrownHint: [
    'İstersen yerdeki taşları atıldıkları sırayla gir. Sonuncusu sana atılandır.',
    'If you like, tap the tiles on the table in the order thrown. The last is the one thrown to you.',
  ],
  remove: ['Çıkar: {piece}', 'Remove the {piece}'],
  bids: ['Şimdiye kadar söylenenler', 'The bids so far'],
  noBids: ['İlk söz sende.', 'You speak first.'],
  bid: ['{bid, select, pass {Pas} other {{bid}}}', '{bid, select, pass {Pass} other {{bid}}}'],
  undo: ['Geri al', 'Undo'],
  paste: ['XGID ya da GNU Backgammon kodu', 'An XGID, or GNU Backgammon’s ID'],
  pasteHint: ['Varsa yapıştır; yoksa tahtayı diz', 'Paste one, or set the board up'],
  tapping: ['Dokununca', 'A tap'],
  brush: [
    '{side, select, 0 {Benim pul} 1 {Rakibin} other {Kaldır}}',
    '{side, select, 0 {Adds mine} 1 {Adds theirs} other {Removes}}',
  ],
  place: [
    '{point, select, 25 {Kırık} other {{point}. hane}}: sende {mine}, rakipte {theirs}',
    '{point, select, 25 {Bar} other {Point {point}}}: {mine} yours, {theirs} theirs',
  ],
  off: [
    'Açık renk senin. Toplanan: sen {mine}, rakip {theirs}.',
    'Yours are the light ones. Borne off: you {mine}, they {theirs}.',
  ],
  start: ['Başlangıç dizilişi', 'Starting position'],
  decision: ['Karar', 'To decide'],
  step: [
    '{step, select, move {Zarı oyna} cube {Katlasam mı} other {Rakip katladı}}',
    '{step, select, move {A roll} cube {Double?} other {Take?}}',
  ],
  die: ['{number}. zar', 'Die {number}'],
  target: ['Maç kaçta biter', 'Match to'],
  myScore: ['Sayın', 'Your score'],
  theirScore: ['Rakibin', 'Theirs'],
  cube: ['Küp', 'Cube'],
  ownsCube: ['Küp bende', 'I own the cube'],
  crawford: ['Crawford oyunu', 'The Crawford game'],
  standing: [
    '{mine}–{theirs}, {target} sayılık maç{cube, plural, =1 {} other {, küp #}}',
    '{mine}–{theirs} in a match to {target}{cube, plural, =1 {} other {, cube at #}}',
  ],
  file: ['Tavla maç dosyası', 'A tavla match file'],
  fileHint: [
    'Başka yerde oynadığın maçın .mat ya da .txt dosyasını seç; usta baştan sona baksın. Dosya saklanmaz.',
    'Choose the .mat or .txt file of a match that you played elsewhere, and the usta reviews it. The file is not stored.',
  ],
  chooseFile: ['Dosya seç', 'Choose a file'],
  whose: ['Kimin oyununa baksın?', 'Whose play should he review?'],
  game: ['{number}. oyun', 'Game {number}'],
});

export const refusals = texts({
  in_contest: [
    'Puanlı maçın, turnuva maçın ya da aynı oyunda günün eli yarım dururken usta cevap vermez. Ana sayfadan masana dön; bitince yine sor.',
    'The usta gives no answers while you are in a counted match, an event’s or this game’s deal of the day. The front page leads back to it; ask again when it is over.',
  ],
  usta_busy: ['Ustanın başı kalabalık. Birazdan yine sor.', 'The usta has his hands full. Ask again shortly.'],
  no_positions: ['Usta bu oyunun eline bakmıyor.', 'The usta takes no positions of this game.'],
  bad_setup: ['Bu oyun bu kurallarla oynanmaz.', 'The game cannot be played by those rules.'],
  bad_part: ['Bağlantıda bu oyuna uymayan bir şey var.', 'The link holds something that this game does not have.'],
  bad_piece: ['Bu oyunda olmayan bir kâğıt ya da taş var.', 'One of the pieces is not in this game.'],
  too_many_copies: [
    'Aynı kâğıt ya da taş oyundakinden fazla girilmiş.',
    'A piece is there more often than the game has it.',
  ],
  hand_size: ['Elin eksik ya da fazla; üstteki sayıya bak.', 'The hand is too short or too long; see the count above.'],
  bad_bids: [
    'Söylenenlerden biri olamaz: ihalede her sayı öncekinden büyük olur, eşlerin toplamı 13’ü geçmez.',
    'One of the bids is impossible: in an auction each beats the last, and partners bid 13 at most.',
  ],
  bidding_over: ['İhale bittikten sonra söylenmiş bir söz var.', 'There is a bid after the bidding has ended.'],
  bad_indicator: ['Göstergeyi seç; sahte okey gösterge olmaz.', 'Choose the indicator, which is never a false okey.'],
  no_offer: [
    'Istakan bir eksik: çektiğin taşı ya da Atılanlar’a sana atılan taşı ekle.',
    'Your rack is one short: add the tile that you drew, or under Thrown the one thrown to you.',
  ],
  stock_empty: ['Bu kadar taş atılmadan ortadaki taşlar biter.', 'The stock runs out before so many tiles are thrown.'],
  bad_id: ['Bu bir XGID ya da GNU Backgammon kodu değil.', 'That is neither an XGID nor GNU Backgammon’s ID.'],
  too_many_checkers: ['Bir tarafın 15’ten fazla pulu var.', 'One side has more than 15 checkers.'],
  game_over: ['Bir tarafın hiç pulu kalmamış; oyun bitmiş.', 'One side has no checker left, so the game is over.'],
  shared_point: ['Bir hanede iki tarafın da pulu var.', 'Both sides have checkers on one point.'],
  both_shut_out: [
    'İki taraf birden kapalı eve kırık kalamaz.',
    'Both sides cannot be on the bar against a closed home.',
  ],
  bad_dice: ['Zarlar 1 ile 6 arasında iki sayı olmalı.', 'A roll is two dice from 1 to 6.'],
  bad_score: ['Bu sayılarla maç zaten bitmiş.', 'With those scores the match is already over.'],
  bad_crawford: [
    'Crawford oyununda bir tarafın tek sayısı kalmıştır ve küp dönmez.',
    'In the Crawford game one side needs one point, and the cube is not turned.',
  ],
  bad_cube: ['Küpün değeri ya da sahibi böyle olamaz.', 'The cube cannot have that value with that owner.'],
  no_double: ['Burada katlanamaz; zarları gir.', 'No double is allowed here; give the dice.'],
  bad_match_file: ['Bu dosya bir tavla maçı olarak okunamadı.', 'That file cannot be read as a tavla match.'],
  match_file_too_large: ['Bu dosya bir maç için fazla büyük.', 'That file is too large for one match.'],
});
Object.assign(known, refusals);
