import { texts } from '../../../i18n';

export const t = texts({
  aim: [
    `Amaç
    Yedi kâğıtla başlarsın; elini ilk boşaltan eli bitirir, ötekiler ellerinde kalanı ceza yazar. Bu masada {deals} el oynanır{target, plural, =0 {} other {, ama biri # cezaya varırsa maç orada biter}}. Cezası en az olan kazanır.`,
    `The aim
    You start with seven cards. The first to shed them all ends the deal, and the others are charged for what they hold. This table plays {deals, plural, one {# deal} other {# deals}}{target, plural, =0 {} other {, or stops when a total reaches #}}. The lowest total wins.`,
  ],
  twoPacks: [
    `Çift deste
    {seats} kişi iki desteyle oynar; her kâğıttan iki tane vardır. Eşler de teker teker atılır. Yedililer üst üste gelirse ceza 24’e kadar çıkar.`,
    `Two packs
    {seats} players use two packs, so there are two of every card. Twins too are played one at a time. Sevens can add up to 24.`,
  ],
  turn: [
    `Sıran gelince
    Yerdeki kâğıdın ya rengini ya sayısını tutturursun. {free_draw, select, true {Bu masada uyan kâğıdın olsa da çekebilirsin} other {Uyan kâğıdın varsa atmak zorundasın; yoksa desteden bir tane çekersin}}. Çektiğin uyuyorsa ister atar ister saklarsın; uymuyorsa sıra kendiliğinden geçer.`,
    `Your turn
    Match the top card’s suit or its rank. {free_draw, select, true {At this table you may draw one card even when you could play} other {If you can, you must; if not, draw one card}}. Should it fit, play it or keep it; otherwise the turn moves on by itself.`,
  ],
  turnPicture: ['Karo dokuzluya karo da gider, dokuzlu da.', 'On the nine of diamonds: a diamond, or a nine.'],
  seven: [
    `Yedili
    Arkandakine üç kâğıt çektirir. O da yedili basarsa ceza üç artıp bir sonrakine kayar: 3, 6, 9, 12. Cezayı çeken o tur kâğıt atamaz.`,
    `The seven
    The next player draws three, unless they answer with a seven of their own, which adds three and passes it on: 3, 6, 9, 12. Drawing the penalty ends the turn.`,
  ],
  specials: [
    `Sekizli, onlu, vale
    Sekizli bir kişiyi atlar, onlu oyunun yönünü çevirir. Vale, bekleyen ceza yoksa her şeyin üstüne gider ve rengi sen söylersin.`,
    `Eight, ten and jack
    An eight skips a player, and a ten turns the play round. A jack goes on anything while no penalty is pending, and you name the suit.`,
  ],
  tek: [
    `Tek!
    Seni tek kâğıda düşürecek kâğıdı atmadan önce “Tek!”e bas; yeni çektiğin kâğıdı atarken de. Masa senin yerine söylemez, süren dolsa bile.
    Demezsen sıran geldiğinde bitemezsin: kâğıdın vale de olsa, yedili de olsa çekersin; deste kurumuşsa pas dersin. Sonra oyun bildiğin gibi sürer.`,
    `Tek!
    Press “Tek!” before any play that leaves you one card, also when you play a card just drawn. The table never calls for you, not even when your time runs out.
    Without the call you cannot go out on your next turn: whatever your card, jack or seven, you draw, or pass if the stock is dry. Then play goes on as usual.`,
  ],
  stock: [
    `Deste bitince
    {reshuffles, plural, =0 {Bu masada yerdekiler yeniden karılmaz} other {Yerdekiler karılıp yeni deste olur; bu masada bir elde en çok # kez}}. Çekecek kâğıt kalmayınca atamayan pas der; herkes üst üste pas derse el kapanır ve herkes elindekini yazar.`,
    `When the stock runs out
    {reshuffles, plural, =0 {At this table the discards are never reshuffled} one {The discards become a new stock, once a deal} other {The discards become a new stock, up to # times a deal}}. With nothing left to draw, whoever cannot play passes. If all pass in a row the deal is blocked, and every hand is counted.`,
  ],
  scoring: [
    `Cezalar
    Vale 25, as 11, papaz ve kız 10, gerisi kendi sayısı. Bu masada valeyle bitmek cezaları {jack_double, select, true {ikiye katlar} other {katlamaz}}.`,
    `Penalties
    A jack is 25, an ace 11, a king or queen 10, and any other its number. At this table going out on a jack {jack_double, select, true {doubles them} other {does not double them}}.`,
  ],
});
