import { texts } from '../../../i18n';

export const t = texts({
  aim: [
    `Amaç
    On beş pulunu tahtanın çevresinden dolaştırıp kendi evine getirir, oradan da toplarsın. Önce bitiren oyunu alır. Bu masada {target} sayıya ilk varan maçı kazanır.
    {opening_played, select, true {Her oyunun başında birer zar atılır; büyük atan, yerdeki o iki zarı oynayarak başlar.} other {İlk oyunda birer zar atılır; büyük atan, iki zarı yeniden atıp başlar. Sonraki oyunlarda sıra, son kazananındır.}}`,
    `The aim
    Bring your fifteen checkers round the board into your home, then bear them off. The first to finish takes the game, and at this table the first to {target, plural, one {# point} other {# points}} wins the match.
    {opening_played, select, true {Before every game each throws one die, and the higher starts by playing those two dice.} other {Before the first game each throws one die, and the higher starts with a fresh roll. After that the last winner starts.}}`,
  ],
  start: [
    'Beyaz sağ üstten yola çıkar, soldan dolanır, sağ altta toplar.',
    'White sets out at the top right, goes round by the left, and bears off at the bottom right.',
  ],
  moving: [
    `Zar oynamak
    Zarların her biri bir pulu o kadar hane götürür; ikisini aynı pula da verebilirsin. Çift gelen zar dört kere oynanır. Oynayabildiğin kadar zar oynamalısın; ikisinden biri kalacaksa küçük olan kalır. Hiçbiri oynanmıyorsa gele attın demektir.
    Pula dokunursan işaretli zar oynanır; zarlara dokunursan yerleri değişir. Yanan boş bir haneye de dokunabilir, pulu sürükleyebilir, “Tamam” diyene kadar geri alabilirsin.`,
    `Moving
    Each die takes one checker that many points, and one checker may use both. A double is played four times. You must play as many dice as you can, and the larger if only one. A roll that cannot be played is a gele.
    Tap a checker to play the ringed die, and tap the dice to swap them. You can also tap an empty point that is lit, or drag, and undo until you say “Done”.`,
  ],
  hitting: [
    `Kapı ve kırık
    Aynı hanede iki pulun varsa orası kapındır, rakip oraya basamaz. Tek duran pul açıktadır: üstüne gelen onu kırar. Kırığı olan, onu rakibin evinden oyuna sokmadan başka pul oynayamaz.
    {hit_and_run, select, true {Bu masada vur-kaç serbest.} other {Bu masada vur-kaç yasak: kendi evinde kıran pul, başka çare varken, aynı zarla kendi pullarının üstüne kaçamaz ve toplanamaz.}}`,
    `Closed points and hits
    Two checkers on a point close it to the opponent. A checker alone can be hit, and goes to the bar; its owner may move nothing else until it has entered through the other’s home.
    {hit_and_run, select, true {Hit and run is allowed at this table.} other {Hit and run is banned at this table: a checker that hits in its own home may not, in that turn, join others or be borne off, unless there is no other play.}}`,
  ],
  bar: [
    'Beyazın kırığı var; yalnızca 1, 2 ya da 3 ile girebilir.',
    'White is on the bar, and can enter only with a 1, 2 or 3.',
  ],
  bearing: [
    `Toplamak ve mars
    Bütün pulların eve girince her zar kendi hanesinden bir pul toplar. Zarın gösterdiği hane de gerisi de boşsa en gerideki pul çıkar.
    Oyun 1 sayıdır. Rakip daha tek pul toplamamışsa mars olur: 2 sayı.{katmerli, select, true { Üstelik kırığı ya da senin evinde pulu kaldıysa katmerli mars: 3 sayı.} other {}}`,
    `Bearing off, and the mars
    With all your checkers home, each die bears one off from the point of its number. If that point and all behind it are empty, your rearmost checker comes off.
    A game is 1 point. If the loser has borne off nothing it is a mars, for 2.{katmerli, select, true { If they also have a checker on the bar or in your home, it is a triple mars, for 3.} other {}}`,
  ],
  cube: [
    `Küp
    Önde olduğunu düşünüyorsan, zar atmadan önce küp çekip oyunun değerini ikiye katlamayı önerirsin: küpe ya da “Küp çek”e iki kez dokun. Çekmeyeceksen “Zar at” demen yeter. Oyunun ilk zarından önce küp çekilmez.
    Rakip pas derse oyun biter, küpün çekilmeden önceki değerini sen yazarsın. Küpü alırsa değer ikiye katlanır ve küp onun olur: bir daha ancak o çekebilir. Oyunun da marsın da sayısı küple çarpılır.
    Biri maçı bitirmeye ilk kez 1 sayı kala, sıradaki tek oyun küpsüz oynanır: Crawford oyunu. Küpün o anki değeri maçı almana zaten yetiyorsa küp çekemezsin.`,
    `The cube
    If you like your game, you may offer to double what it is worth before you roll: tap the cube, or “Double”, twice. Otherwise just “Roll”. Nobody doubles before a game’s first roll.
    If your opponent drops, the game ends and you score the cube as it was. If they take, the value doubles and the cube is theirs, so only they can double next. A game and a mars alike are multiplied by the cube.
    When a player first comes within 1 point of the match, the next game alone has no cube: the Crawford game. Nor can you double when the cube as it stands would already win you the match.`,
  ],
  owned: [
    'Beyaz küpü almış: oyun 2, mars 4 sayı. Yeniden yalnız beyaz çekebilir.',
    'White has taken the cube: a game is worth 2 and a mars 4, and only White can double again.',
  ],
  givingUp: [
    `Pes etmek
    {cube, select, true {Sıra kimde olursa olsun} other {Sıra sendeyken}} bayrağa dokunup oyunu verebilirsin{cube, select, true {; verdiğin sayı küple çarpılır} other {}}. Kaybedebileceğinin en çoğunu verirsen oyun hemen biter. Daha azını rakibinin kabul etmesi gerekir; etmezse oyun kaldığı yerden sürer.`,
    `Giving up
    {cube, select, true {Whoever’s turn it is} other {On your turn}}, you may tap the flag and give the game up{cube, select, true {, for its worth times the cube} other {}}. The most that you could still lose ends it at once. Less needs your opponent’s consent, and without that play goes on where it stood.`,
  ],
});
