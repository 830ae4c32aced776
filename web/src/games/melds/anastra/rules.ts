import { texts } from '../../../i18n';

export const t = texts({
  aim: [
    `Amaç
    Burada masaya ne koyarsan o kadar kazanırsın. Jokersiz iki desteyle, on üçer kâğıtla başlanır. İlk indirdiğin perler 51 etmelidir; sonra dilediğin kadar per indirir, masaya işlersin. Son kâğıdını atan eli bitirir.`,
    `The aim
    Here you score for what you put on the table. There are two packs and no jokers, and thirteen cards each. The first melds you lay must be worth 51; after that you lay and lay off as you please. Throwing your last card ends the deal.`,
  ],
  diving: [
    `Dalmak
    Atılan her kâğıt yerde açık durur. Elini açtıysan bunlardan birine dokunup ondan sonra atılanların hepsiyle birlikte alabilirsin. Yalnızca en dipteki kâğıdı hemen kullanman gerekir; ötekiler elinde kalır.`,
    `Diving
    Every discard stays in sight. Once you have opened, tap any of them to take it with all that were thrown after it. Only that deepest card must be used at once; the others just join your hand.`,
  ],
  capturing: [
    `Kâğıt kazanmak
    Rakibin serisine işlediğin kâğıt uçtakini yerinden eder; çıkan kâğıt senin köşene gelir. Seride kalan boşluk bir daha dolmaz. Kendi {partners, select, true {ya da eşinin } other {}}serine ve gruplara işlerken kâğıt çıkmaz.`,
    `Capturing
    A card laid off on a rival’s run pushes out the card at that end, which comes to your corner. The gap is never filled. Your own {partners, select, true {or your partner’s } other {}}runs just grow, and groups give nothing up.`,
  ],
  capturingPicture: [
    'Sekizli yediliyi kazanır; sırada dokuzlu var.',
    'The eight wins the seven, and the nine comes next.',
  ],
  scoring: [
    `Yazboz
    Serilerinde duran, gruplara koyduğun ve kazandığın kâğıtlar artı; elinde kalanlar eksi yazılır. {target} sayıya varan olunca, en geç {deals}. elin sonunda, en yüksek toplam kazanır. Maç uzun sürer; masadan kalkıp başka gün aynı bağlantıyla dönebilirsin.
    Bu sayım bizim masa kuralımızdır: Anastra’nın yayımlanmış bir puanlamasını bulamadık. Sizin kahvede başka türlü sayılıyor olabilir.`,
    `The score
    The cards in your runs, those you put into groups and those you captured count for you; those left in your hand count against. When someone reaches {target}, or after deal {deals}, the highest total wins. A match is long: you can get up, and come back another day by the same link.
    This scoring is our house ruling, since we found none published for Anastra. Your coffeehouse may count differently.`,
  ],
});
