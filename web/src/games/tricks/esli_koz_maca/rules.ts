import { texts } from '../../../i18n';

export const t = texts({
  aim: [
    `Amaç
    Karşındakiyle eşsin; sıra sola döner. İkinizin sözü toplanır ve o kadar eli birlikte almaya çalışırsınız. {target} puanı bulan takım kazanır; ikisi de bulduysa önde olan.{floor, plural, =0 {} other { {floor} puana düşen kaybeder.}} Maç en çok {deals} el sürer.`,
    `The aim
    Your partner sits opposite, and the turn goes to the left. Your two bids are added, and you try to take that many tricks between you. The side that reaches {target} wins; if both do, the higher.{floor, plural, =0 {} other { A side that sinks to {floor} loses.}} A match lasts {deals, plural, one {# deal} other {# deals}} at most.`,
  ],
  bidding: [
    `Söz
    Herkes bir sayı söyler; pas yoktur ve iki eşin toplamı 13’ü aşamaz. “Sıfır” diyen tek el bile almamaya söz verir.
    {blind_nil, select, true {Kâğıtların kapalı gelir. Sıran gelince ya açıp bakarsın ya da hiç bakmadan “kör sıfır” dersin.} other {Bu masada kör sıfır yok; kâğıtlarını baştan görürsün.}}`,
    `Bidding
    Each names a number. Nobody passes, and two partners may not bid more than 13 together. “Nil” is a promise to take no trick at all.
    {blind_nil, select, true {Your cards come face down. On your turn you either look, or bid “blind nil” unseen.} other {This table has no blind nil, so you see your cards from the start.}}`,
  ],
  nilPicture: ['Küçük kâğıtlar, az maça: sıfırlık bir el.', 'Low cards and few spades: a hand for nil.'],
  play: [
    `Oyun
    Atılan renk sende varsa ondan verirsin, ama yükseltmek şart değil. Yoksa ister çakarsın, ister başka renk kaçarsın. Maça düşmeden maçayla çıkılmaz; elinde yalnız maça kaldıysa o ayrı.`,
    `The play
    Follow suit if you can; you never have to beat the trick. If you cannot, trump or discard as you please. A spade may not be led until one has been played, unless you hold nothing else.`,
  ],
  scoring: [
    `Yazboz
    Takım sözünü tutarsa söylenen her el 10, fazlası 1 puandır. Tutamazsa sözün on katı düşülür.
    {bags, select, true {Fazla eller çantada birikir; çanta her 10’u bulduğunda 100 puan gider.} other {Bu masada çanta cezası yok.}}
    Sıfır tutarsa +{nil}, tutmazsa −{nil}{blind_nil, select, true {; kör sıfırda iki katı} other {}}. Sıfırcının aldığı eller yine takıma sayılır.`,
    `The score
    A side that keeps its word scores 10 for each trick bid and 1 for each extra. One that falls short loses ten times its bid.
    {bags, select, true {Extra tricks collect as bags, and every tenth bag costs 100.} other {At this table bags cost nothing.}}
    Nil wins or loses {nil}{blind_nil, select, true {, and blind nil twice that} other {}}. A nil bidder’s tricks still count for the side.`,
  ],
});
