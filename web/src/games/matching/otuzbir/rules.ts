import { texts } from '../../../i18n';

export const t = texts({
  aim: [
    `Amaç
    Elinde üç kâğıt olur ve yalnız aynı renkten olanlar toplanır. As 11, resimliler 10, gerisi kendi sayısı; en iyi el 31’dir.{trips, select, true { Bu masada üç benzer 30,5 eder.} other {}} {mode, select, single {Tek el oynanır: en yüksek el kazanır, yazboza iki katı yazılır.} other {En yüksek olman gerekmez; en düşük kalma, yeter.}}`,
    `The aim
    You hold three cards, and only those of one suit add up. An ace is 11, a court card 10 and any other its number, so the best hand is 31.{trips, select, true { At this table three of a kind is 30.5.} other {}} {mode, select, single {One deal is played: the highest hand wins, and the sheet shows twice each hand.} other {You need not be highest; just do not be lowest.}}`,
  ],
  aimPicture: ['Sinekler 19 eder; kupa kızı sayılmaz.', 'The clubs make 19, and the queen does not count.'],
  turn: [
    `Sıran gelince
    Ya desteden çekersin ya yerdeki açık kâğıdı alırsın, sonra birini atarsın. Yerden aldığını bu masada hemen geri {throw_back, select, true {atabilirsin} other {atamazsın}}. Ele {starter, select, left {dağıtanın solundaki} other {önceki elin birincisi}} başlar.`,
    `Your turn
    Draw from the stock or take the top discard, then throw a card away. At this table you {throw_back, select, true {may} other {may not}} throw back the card you took. A deal is started by {starter, select, left {the player on the dealer’s left} other {whoever held the last best hand}}.`,
  ],
  knock: [
    `“Açın!”
    Eline güveniyorsan çekmek yerine{late_knock, select, true {, bu masada çekip atarken de,} other {}} “Açın!” dersin. Ötekiler birer kez daha oynar ya da pas der, sonra eller açılır. Deste tükenirse ya da üst üste 20 kez yerden alınırsa son tur kendiliğinden başlar.`,
    `Knocking
    If you trust your hand, knock instead of drawing{late_knock, select, true {, or at this table as you discard} other {}}. Each of the others has one last turn, or passes, and the hands are shown. The last turns also begin when the stock runs out, or after 20 takes in a row.`,
  ],
  best: [
    `31
    31 olduğu anda açılır ve hiçbir zaman kaybetmez. Bu masada {instant, select, true {el orada biter} other {ötekiler yine de son turlarını oynar}}.{reward, select, life { Yapan, kaybettiği bir hakkını geri alır.} all { 31’i olmayan herkes bir hakkını yitirir.} other {}}`,
    `31
    A 31 is shown as soon as it is made, and never loses. At this table {instant, select, true {the deal ends there} other {the others still have their last turns}}.{reward, select, life { Its holder wins back one loss.} all { Everyone without one loses.} other {}}`,
  ],
  showdown: [
    `Eller açılınca
    {mode, select, lives {En düşük el bir can verir; {lives} canı da giden elenir.} penalty {En düşük ele bir ceza yazılır; {limit} cezaya varan elenir.} other {Herkes {tokens} oyun jetonuyla başlar. En düşük el ortaya bir jeton koyar, jetonu biten elenir; ortadakiler kazananındır.}} En altta eşitlik varsa {ties, select, all {hepsi kaybeder} knocker {açtıran kurtulur, ötekiler kaybeder} other {kimse kaybetmez}}.{knock_penalty, select, true { Açtırıp da kaybeden çift öder.} other {}}
    Herkesi birden eleyecek el sayılmaz. Masada tek kalan kazanır; {deals} el dolarsa durumu en iyi olan.`,
    `The showdown
    {mode, select, lives {The lowest hand loses a life, and whoever has lost {lives} is out.} penalty {The lowest hand gets a penalty point, and whoever reaches {limit} is out.} other {Everyone starts with {tokens} play tokens. The lowest hand pays one into the pot, which the winner takes, and whoever has none is out.}} In a tie for lowest, {ties, select, all {all of them lose} knocker {the knocker is spared} other {nobody loses}}.{knock_penalty, select, true { A knocker who loses pays double.} other {}}
    A deal that would put everyone out does not count. The last one left wins; or, once deal {deals} is played, whoever stands best.`,
  ],
});
