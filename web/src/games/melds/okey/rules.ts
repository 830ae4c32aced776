import { texts } from '../../../i18n';

export const t = texts({
  aim: [
    `Amaç
    Istakandaki on dört taşı herkesten önce perlere ayırmak. Per, bir renkten art arda en az üç sayı ya da bir sayının üç dört ayrı rengidir. 13’ten sonra 1 gelebilir, ama seri orada durur. Yedi çift de eli bitirir.`,
    `The aim
    Be the first to part the fourteen tiles on your rack into melds: three or more numbers in a row in one colour, or one number in three or four colours. A 1 may follow a 13, but the run stops there. Seven pairs finish too.`,
  ],
  turn: [
    `Sıran gelince
    Ortadan çek ya da solundakinin attığını al, sonra sağına bir taş at. Eli başlatanın on beş taşı olduğu için o yalnızca atar. Elin tamamsa artan taşı ortaya bırak ya da seçip “Bitir”e bas. Ortadaki taşlar tükenirse el berabere kalır.
    {gosterge, select, true {Göstergenin eşi sendeyse ilk sıranda, taş çekmeden önce “Göster” diyebilirsin.} other {Bu masada gösterge gösterilmez.}}`,
    `Your turn
    Draw from the middle or take what your left neighbour threw, then throw a tile to your right. The starter has fifteen tiles, and so only throws. When your rack is complete, drop the spare tile in the middle, or pick it and press “Finish”. If the stock runs out the deal is drawn.
    {gosterge, select, true {If you hold the indicator’s twin you may “Show” it on your first turn, before you draw.} other {The indicator is not shown at this table.}}`,
  ],
  scoring: [
    `Yazboz
    Herkes {points} ile başlar. Biri bitince {partners, select, true {karşı takımdan} other {{rivals, plural, =1 {rakibinden} =2 {öteki iki kişiden} other {öteki üç kişiden}}}} 2 düşülür; çiftten ya da okey atarak biterse 4, ikisi birdense 8.{scoring, select, renkli { Bu masa renkli: gösterge kırmızı ya da siyahsa bunlar ikiye katlanır.} other {}}{gosterge, select, true { Göstermek her zaman 1 düşürür.} other {}} Sıfıra inen olunca, en geç {deals}. elin sonunda, en yüksekte kalan kazanır.`,
    `The score
    Everyone starts on {points}. A finish costs {partners, select, true {the other side} other {{rivals, plural, =1 {the other player} other {each of the others}}}} 2; with pairs, or by throwing the okey, 4; with both, 8.{scoring, select, renkli { This table scores by colour: a red or black indicator doubles these.} other {}}{gosterge, select, true { Showing always costs them 1.} other {}} When someone is down to nothing, or after deal {deals}, the highest score wins.`,
  ],
  penalties: [
    `Yazboz
    Bu masa cezalı: {deals} elin sonunda en az yazan kazanır. Her şey göstergenin rengiyle çarpılır: siyah 5, kırmızı 4, mavi 3, sarı 2.
    Biri bitince {partners, select, true {rakipleri} other {bitemeyen}} ıstakasında kalanı yazar{partners, select, true {; bitenin eşi bir şey yazmaz} other {}}. Çiftten ya da okey atarak bitildiyse bu iki, ikisi birdense dört kat olur. Biten düz bittiyse 10, iki katlık bitişte 100, dört katlıkta 200 siler.{gosterge, select, true { Gösteren de 10 siler.} other {}} Berabere kalan elde ıstakalar sayılmaz.`,
    `The score
    This table writes penalties: after {deals, plural, one {# deal} other {# deals}} the lowest total wins. Everything is times the indicator’s colour: black 5, red 4, blue 3, yellow 2.
    After a finish {partners, select, true {each rival} other {everyone else}} writes what is left on their rack{partners, select, true {, and the finisher’s partner nothing} other {}}. That doubles if the finish was with pairs, and again if the okey was thrown. The finisher takes off 10 for a plain finish, 100 for a doubled one, and 200 for both.{gosterge, select, true { Showing takes off 10 too.} other {}} In a drawn deal no rack is counted.`,
  ],
  counting: [
    `Istakada kalan
    Perlerin dışında kalan taşlarının toplamıdır. Çifte gidiyorsan çiftlerin dışında kalanın iki katı sayılır; hangisi azsa o yazılır. Okey 0, sahte okey okeyin sayısı kadardır. Dizmen gerekmez: en iyi dizilişi masa bulur.`,
    `What is left on a rack
    It is the sum of your tiles outside melds, or twice the sum of those outside pairs, whichever is less. The okey counts 0, and the false okey the okey’s number. You need not arrange anything: the table finds your best.`,
  ],
  countingPicture: [
    'Kalan 2 + 9 = 11; kırmızı göstergede 44 yazılır.',
    '2 + 9 = 11 is left, which is 44 under a red indicator.',
  ],
  oneColour: [
    `Renk bitişi
    Biten elin on dört taşı, okeyler dışında, tek renkse bitiş dört kat sayılır{scoring, select, cezali { ve biten en az 200 siler} other {}}. 1’den 13’e ve yine 1’e uzanan sıralı renk ise yazboza bakılmadan oyunu kazandırır.`,
    `One colour
    If the finisher’s fourteen tiles, okeys aside, are all of one colour, the finish counts four times{scoring, select, cezali { and the finisher takes off 200 or more} other {}}. The whole run, from 1 to 13 and then 1, wins the match whatever the score.`,
  ],
});
