import { texts } from '../../../i18n';

export const t = texts({
  aim: [
    `Amaç
    Dört kişi, herkes kendi hesabına oynar. On üçer kâğıt dağıtılır; sıra sağa doğru döner. Kaç el alacağını baştan söyler, sonra o sözü tutmaya çalışırsın. Bu masada {deals} el oynanır ve en yüksek toplam kazanır.`,
    `The aim
    Four play, each alone, with thirteen cards each; the turn goes to the right. You say beforehand how many tricks you will take, then try to keep your word. This table plays {deals, plural, one {# deal} other {# deals}}, and the highest total wins.`,
  ],
  order: ['As en büyük, ikili en küçük. Koz hep maçadır.', 'Aces are high. Spades are always trump.'],
  bidding: [
    `Söz
    Dağıtanın sağından başlayarak herkes tek bir sayı söyler: 1’den 13’e kadar. Hiç el almayacağına güveniyorsan “El almaz” dersin. Başkalarının ne dediği seni bağlamaz. İlk konuşan, ilk kâğıdı da atar.`,
    `Bidding
    Starting on the dealer’s right, each names one number from 1 to 13, or “nil” (el almaz) for no tricks at all. What the others bid does not bind you. The first to speak leads the first trick.`,
  ],
  following: [
    `Yükseltmek
    Yere hangi renk atıldıysa ondan vermek, elinden geliyorsa da yerdekinden büyüğünü vermek zorundasın. Araya koz girmişse o renkten küçük bir kâğıt da yeter.
    {must_break, select, true {Bu masada, daha önce bir maça düşmeden maçayla el açılamaz; elinde başka renk kalmadıysa o ayrı.} other {Bu masada ilk elden bile maçayla çıkabilirsin.}}`,
    `Following and beating
    You must play the suit led, and beat the best card on the table if you can. Once someone has trumped, any card of the suit will do.
    {must_break, select, true {At this table a spade may not be led until one has been played, unless you hold nothing else.} other {At this table you may lead a spade from the very first trick.}}`,
  ],
  trumping: [
    `Çakmak
    O renk sende bittiyse koz çakarsın; senden önce çakan olduysa, gücün yetiyorsa onu da geçersin. Kozun kalmadıysa serbestsin. Eli en büyük koz, koz yoksa açılan rengin en büyüğü götürür; götüren yeni eli açar.`,
    `Trumping
    With none of the suit you must play a spade, and beat any spade before yours if you can. With no spades either, throw what you like. The highest spade wins, or else the highest card of the suit led; the winner leads next.`,
  ],
  scoring: [
    `Yazboz
    Sözünü tutarsan söylediğin her el 10, fazlası 1 puandır: 4 deyip 5 alan {overshoot, plural, =1 {bu masada yan batar, −40} other {41}} yazar. Eksik kalırsan batarsın ve sözünün on katı düşülür.
    {overshoot, plural, =0 {Bu masada fazla almanın cezası yok.} other {Sözünü # ya da daha çok elle aşarsan yan batarsın; cezası batmakla aynıdır.}}
    El almaz tutarsa +{nil}, tek bir el bile alırsan −{nil}.`,
    `The score
    Keep your word, and each trick bid is worth 10 and each extra one 1: bid 4 and take 5 {overshoot, plural, =1 {and at this table you overshoot, for −40} other {for 41}}. Fall short, and you lose ten times your bid.
    {overshoot, plural, =0 {At this table extra tricks never hurt.} other {Go # or more over your bid, and you lose just as if you had fallen short.}}
    Nil is +{nil} if you take nothing, and −{nil} if you take even one trick.`,
  ],
});
