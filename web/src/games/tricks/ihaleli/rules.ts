import { texts } from '../../../i18n';

export const t = texts({
  aim: [
    `Amaç
    {seats, plural, =3 {Üç kişiye on altışar kâğıt verilir, dört kâğıt yerde kapalı kalır.} other {Dört kişiye on üçer kâğıt verilir.}} {partners, select, true {Karşındaki eşindir; aldığınız eller birlikte sayılır.} other {Herkes kendi hesabına oynar.}} En çok el sözü veren kozu seçer, ötekiler onu batırmaya uğraşır.
    Bu masada {deals} el oynanır{target, plural, =0 {} other {; {target} sayıyı bulan olursa maç erken biter}}. En yüksek toplam kazanır.`,
    `The aim
    {seats, plural, =3 {Three play with sixteen cards each, and four more lie face down.} other {Four play with thirteen cards each.}} {partners, select, true {Your partner sits opposite, and your tricks count together.} other {Each plays alone.}} Whoever promises most tricks picks trumps, and the rest try to sink them.
    This table plays {deals, plural, one {# deal} other {# deals}}{target, plural, =0 {} other {, or until someone has {target}}}. The highest total wins.`,
  ],
  auction: [
    `İhale
    Söz dağıtanın sağından başlar. Ya pas dersin ya da öncekini aşan bir sayı; bu masada en az {partners, select, true {8} other {{min_bid}}}. {auction, select, once {Söz herkese tek sefer gelir.} other {Pas diyen çekilir, kalanlar tek kişi kalana dek artırır.}} Kimse girmezse ihale {partners, select, true {7} other {4}} ile ilk konuşanın üstüne kalır.
    İhaleci kozu söyler, oyunu da o açar.`,
    `The auction
    It starts on the dealer’s right. Pass, or top the last bid; at this table the least is {partners, select, true {8} other {{min_bid}}}. {auction, select, once {Each has one say.} other {A pass is final, and the others go on raising until one is left.}} If nobody bids, the first to speak is stuck with {partners, select, true {7} other {4}}.
    The bidder names trumps and leads.`,
  ],
  open: [
    `Açık el
    Koz söylenince ihalecinin eşi kâğıtlarını yere açar. O el sırası geldikçe yine oynanır, ama hangi kâğıdın atılacağına ihaleci karar verir. Eşinin kâğıdını da yükseltmek zorundasın.`,
    `The open hand
    Once trumps are named, the bidder’s partner lays their cards face up. That hand still takes its turns, but the bidder chooses its cards. You must beat even your partner’s card.`,
  ],
  kitty: [
    `Gömmek
    {bury_first, select, true {Bu masa kanlı oynar: ihaleci kozu söyler, dört kâğıt gömer, yerdekileri ancak ondan sonra alır.} other {İhaleci kozu söyleyip yerdeki dört kâğıdı alır, sonra yirmi kâğıdından dördünü gömer.}} Gömülenleri başkası görmez, kimseye de el sayılmaz.`,
    `The kitty
    {bury_first, select, true {At this table the bidder names trumps, buries four cards, and only then takes the kitty.} other {The bidder names trumps, takes the kitty, and buries any four of the twenty.}} Nobody else sees them, and they count for no one.`,
  ],
  kittyPicture: ['Kısa bir rengi gömersen ona çakabilirsin.', 'Bury a short suit, and you can trump it.'],
  play: [
    `Oyun
    Atılan renkten verirsin; yerdekini geçebiliyorsan geçersin. Araya koz girdiyse küçük de verebilirsin. O renk sende yoksa çakarsın, önceki kozu aşabiliyorsan aşarsın. Kozun da bittiyse serbestsin.
    {must_break, select, true {Bu masada koz düşmeden kozla çıkılmaz; elinde yalnız koz kaldıysa o ayrı.} other {Bu masada kozla istediğin zaman çıkabilirsin.}}`,
    `The play
    Follow suit, and beat the trick if you can; once it has been trumped, a low card will do. With none of the suit you must trump, and overtrump if you can. With no trumps either, throw what you like.
    {must_break, select, true {At this table a trump may not be led until one has been played, unless you hold nothing else.} other {At this table trumps may be led at any time.}}`,
  ],
  scoring: [
    `Yazboz
    {scoring, select, tricks {İhaleyi çıkaran aldığı el kadar yazar; çıkaramayan ihale kadar batar. Ötekiler de aldıkları eli yazar.} other {İhaleyi çıkaran ihalenin on katını, fazla eller için de birer sayı yazar; çıkaramayan on katı kadar batar. Ötekiler el başına 10 yazar.}}
    {partners, select, true {İki el bile alamayan rakip çift de} other {Hiç el alamayan da}} ihale kadar batar.`,
    `The score
    {scoring, select, tricks {A bidder who makes it scores the tricks taken, and one who fails loses the bid. The others score their tricks.} other {A bidder who makes it scores ten times the bid and 1 for each extra trick, and one who fails loses ten times the bid. The others score 10 a trick.}}
    {partners, select, true {A defending pair with fewer than two tricks} other {Anyone who takes no trick}} loses as much as a failed bidder would.`,
  ],
});
