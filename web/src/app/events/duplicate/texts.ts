import { texts } from '../../../i18n';
import { refusals as known } from '../../../i18n/refusals';

export const t = texts({
  howPlayed: ['Kim kiminle?', 'Who plays whom?'],
  mode: ['{teams, select, true {Takımlar} other {Tek başına}}', '{teams, select, true {Teams} other {Alone}}'],
  modeHint: [
    '{teams, select, true {{size} kişilik takımlar iki masada karşılaşır; birinde rakibin tuttuğu eli öbüründe sen tutarsın.} other {Herkes aynı elleri aynı botlara karşı, dilediği saatte oynar.}}',
    '{teams, select, true {Teams of {size} meet at two tables; what your rivals hold at one, you hold at the other.} other {Everyone plays the same deals against the same bots, when they like.}}',
  ],
  lasts: ['Ne kadar sürer?', 'How long is it open?'],
  span: [
    '{hours, plural, =0 {Herkes oynayana dek} =3 {3 saat} =24 {1 gün} =72 {3 gün} other {1 hafta}}',
    '{hours, plural, =0 {Until all have played} =3 {3 hours} =24 {1 day} =72 {3 days} other {1 week}}',
  ],
  until: ['Bitiş: {time}', 'Ends {time}'],
  scoring: [
    'Her elde, aynı kâğıtları tutanlardan kaçını geçtiğine bakılır; puanın bunun yüzdesidir. Bitirmediğin eli kaybedersin.',
    'On each deal you are set against those who held the same cards, and your score is the percentage that you beat. A deal that you do not finish is lost.',
  ],
  commitmentHint: [
    'Bütün masaların elleri bu mührün sırrından çıkar. Sır turnuva bitince açılır; her tekrarda “Hile var mı?” ile denetlenir.',
    'Every table’s deals follow from the secret behind this commitment. It is shown at the end, and any replay can check it.',
  ],
  play: ['Oyna', 'Play'],
  playOn: ['Devam et', 'Play on'],
  anyTime: [
    'Bitişe kadar istediğin zaman oyna; ara verip dönebilirsin.',
    'Play at any time before the end; you may stop and come back.',
  ],
  entered: [
    'Kaydın tamam. Turnuva başlayınca masan burada seni bekler.',
    'You are in. Once the event begins, your table waits for you here.',
  ],
  teamLink: ['Takımının bağlantısı', 'Your team’s link'],
  teamHint: [
    'Bu bağlantıyı takım arkadaşlarına gönder; takım {size} kişidir. Eksik takımlar başlarken birleştirilir, boş kalan yere bot oturur.',
    'Send this link to your teammates; a team has {size}. Short teams are joined at the start, and bots take the places left.',
  ],
  awaitResults: [
    'Sıralama ve eller, oynayacak kimse kalmayınca açılır. O zamana dek kimseye anlatma!',
    'The standings and the deals are shown once nobody is left to play. Until then, tell no one!',
  ],
  played: ['oynadı', 'played'],
  done: ['oynadın', 'played'],
  struck: ['sayılmadı', 'struck out'],
  teams: ['{count} takım', '{count, plural, one {# team} other {# teams}}'],
  endNow: ['Şimdi bitir', 'End it now'],
  endWarning: [
    'Süren maçlar olduğu yerde kesilir, oynamayanlar sıfır alır ve eller açılır. Geri alınamaz.',
    'Matches in play stop where they are, those who have not played score nothing, and the deals are shown. This cannot be undone.',
  ],
  extend: ['Bir gün uzat', 'Add a day'],
  strike: [
    '{struck, select, true {Yeniden sayılsın} other {Bu masa sayılmasın}}',
    '{struck, select, true {Count it again} other {Strike this table out}}',
  ],
  usta: ['Usta', 'The usta'],
  you: ['Sen', 'You'],
  ustaIsPlaying: ['Usta aynı elleri oynuyor…', 'The usta is playing the same deals…'],
  againstUsta: [
    'Ustaya karşı: {ahead} önde, {level} başa baş, {behind} geride',
    'Against the usta: {ahead} ahead, {level} level, {behind} behind',
  ],
  leadHint: [
    'Fark: o elde yazdığın sayı, masadaki rakiplerinin ortalamasından ne kadar iyi.',
    'A lead is how much better you scored on that deal than the average rival at your table.',
  ],
  rivals: ['Rakip: {items}', 'Rivals: {items}'],
  share: ['Paylaş', 'Share'],
  result: ['Sonucun', 'Your result'],
  percent: ['%{figure}', '{figure}%'],
  previous: ['Önceki el', 'Previous deal'],
  next: ['Sonraki el', 'Next deal'],
  seat: ['{number}. sandalye', 'Seat {number}'],
  seats: ['{seats}. sandalyenin eli', 'Seat {seats}'],
  entrantsSeat: ['Oyuncunun eli', 'The entrant’s hand'],
  watch: ['İzle', 'Replay'],
  watchOf: ['İzle: {name}', 'Replay: {name}'],
  dailyHint: [
    'Bugün herkese aynı eller dağıtıldı. Botlara karşı bir kez oyna; sıralama gece yarısı açılır.',
    'Today everyone is dealt the same. Play once against the bots; the standings come at midnight, Turkish time.',
  ],
  streak: ['Seri: {days} gün', '{days, plural, one {A streak of # day} other {A streak of # days}}'],
  players: [
    '{count, plural, =0 {İlk oynayan sen ol} other {# kişi oturdu}}',
    '{count, plural, =0 {Be the first to play} one {# has sat down} other {# have sat down}}',
  ],
  yesterday: ['Dünün elleri', 'Yesterday’s deals'],
  placed: ['Sen: {count} kişide {place}. · {percent}', 'You: place {place} of {count} · {percent}'],
  best: ['Birinci: {names}', 'Best: {names}'],
});

export const refusals = texts({
  no_deals: [
    'Bu oyunda kâğıt da zar da yok; duplike oynanmaz.',
    'This game has neither deals nor dice, so it cannot be played as duplicate.',
  ],
  never_counted: ['Duplike turnuva puanlı olmaz.', 'A duplicate is never counted.'],
  phones_only: ['Duplike turnuva yalnız telefonda oynanır.', 'A duplicate is played and scored online only.'],
  cards_dealt: ['Eller dağıtıldı; artık oyuncu değişmez.', 'The cards are dealt, so the players stay as they are.'],
  deadline_passed: ['Bitiş saati geçti. Önce süreyi uzat.', 'The deadline has passed. Add a day first.'],
  unknown_deal: ['Bu eli bitiren olmadı.', 'Nobody finished that deal.'],
});
Object.assign(known, refusals);
