import { texts } from '../../../i18n';

export const t = texts({
  aim: [
    `Amaç
    Dört kişi, herkes kendi hesabına. Sırası gelen on üç kâğıdına bakar, o elin oyununu seçer ve ilk kâğıdı atar. Bu masada {deals} el var: herkesin {deals, plural, =8 {bir ceza, bir koz} =12 {iki ceza, bir koz} other {üç ceza, iki koz}} hakkı olur. İki kez oynanan ceza bir daha seçilemez.{penalties_first, select, true { İlk dört elde koz seçilmez.} other {}}
    Sonunda en yüksek toplam kazanır.`,
    `The aim
    Four play, each alone. In turn, each looks at their thirteen cards, chooses the game of that deal, and leads. This table plays {deals} deals, so each has {deals, plural, =8 {one penalty and one trump game} =12 {two penalties and one trump game} other {three penalties and two trump games}} to choose. A penalty that has been played twice is used up.{penalties_first, select, true { The first four deals must be penalties.} other {}}
    The highest total at the end wins.`,
  ],
  penalties: [
    `Cezalar
    El almaz: her el −50.
    Kupa almaz: her kupa −30.
    Erkek almaz: her papaz ve vale −60.
    Kız almaz: her kız −100.
    Rıfkı: kupa papazı −320.
    Son iki: son iki elin her biri −180.`,
    `The penalties
    No tricks: −50 a trick.
    No hearts: −30 a heart.
    No men: −60 for each king or jack.
    No queens: −100 a queen.
    Rıfkı: −320 for the king of hearts.
    Last two: −180 for each of the last two tricks.`,
  ],
  rifkiPicture: [
    'Sineği biten rıfkıyı atar; sinek ası −320 yazar.',
    'Out of clubs, one throws Rıfkı: the ace takes −320.',
  ],
  play: [
    `Cezada oyun
    Koz yoktur; atılan renkten verirsin, en büyüğü eli alır. Kupa almazda ve rıfkıda, kupa düşmeden kupayla çıkamazsın; elinde başka renk yoksa o ayrı. Son ceza kâğıdı alınınca el biter.
    {strict, select, true {Bu masada ceza saklanmaz. O renk sende yoksa ceza kâğıdı atarsın; rıfkıda önce rıfkıyı, o yoksa kupa. Erkek, kız ve rıfkıda yerde daha büyüğü varsa o renkteki cezanı altına vermek zorundasın.} other {O renk sende yoksa dilediğini atarsın; cezayı yedirmenin sırasıdır.}}`,
    `Playing a penalty
    There are no trumps. Follow suit, and the highest card wins. In No hearts and Rıfkı a heart may not be led until one has been played, unless you hold nothing else. The deal ends when the last penalty card is taken.
    {strict, select, true {At this table nothing is held back. With none of the suit you must throw a penalty card; in Rıfkı the king, or else a heart. In No men, No queens and Rıfkı you must also drop your penalty card under a higher card of its suit.} other {With none of the suit, throw what you like: this is your chance to unload a penalty card.}}`,
  ],
  trumps: [
    `Koz
    Seçen, kozun rengini de söyler. Her el +50’dir. Atılan renk sende yoksa çakmak zorundasın. {overtrump, select, true {Bu masada koz atarken yerdeki kozu geçebiliyorsan geçersin.} other {Yükseltmek şart değildir.}}
    {king, plural, =0 {} other {Bir koz oyununda # el alan king yapar ve maçı tek başına kazanır.}}`,
    `Trump games
    The chooser names the suit, and each trick is worth +50. With none of the suit led you must trump. {overtrump, select, true {At this table a trump must beat those before it if it can.} other {You never have to beat the trick.}}
    {king, plural, =0 {} other {Whoever takes # tricks in a trump game makes King, and wins the match alone.}}`,
  ],
});
