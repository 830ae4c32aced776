import { texts } from '../../../i18n';

export const t = texts({
  aim: [
    `Amaç
    Destenin tamamı {seats} kişiye dağıtılır; elini ilk boşaltan kazanır. {seats, plural, =3 {Bir kâğıt fazla alan başlar} other {Kimin başlayacağı kurayla belli olur}}, sıra sola döner.`,
    `The aim
    The whole pack is shared among the {seats} of you, and the first to be rid of their cards wins. {seats, plural, =3 {Whoever has the extra card starts} other {The starter is drawn by lot}}, and play goes to the left.`,
  ],
  throw: [
    `Atmak
    Yer boşsa en çok dört kâğıdı yüzü kapalı koyar, ne olduklarını söylersin. Kaç tane attığını herkes görür; ne attığını yalnız sen bilirsin. Araya tek bir yabancı kâğıt karışsa bile söylediğin blöftür.`,
    `Throwing
    On an empty table, put down up to four cards face down and say what rank they are. Everyone sees how many; only you know which. A single stray card among them makes it a bluff.`,
  ],
  throwPicture: ['“3 kız” dersen blöf yapmış olursun.', 'Called “3 queens”, this is a bluff.'],
  answer: [
    `Sıra sana gelince
    Üç yolun var: aynı değeri söyleyerek üstüne kâğıt atarsın, pas dersin ya da senden hemen önce atana “Blöf!” dersin. Pas deyince yığından çekilmiş olmazsın. Son atanın ardından herkes pas derse yığına bakılmaz, kenara kalkar; yenisini yine o başlatır.`,
    `Your turn
    You have three choices: throw cards as the same rank, pass, or call “Bluff!” on a throw made just before you. Having passed, you may still throw later. If everyone passes after a throw, the pile is set aside unseen and that thrower starts the next.`,
  ],
  challenge: [
    `“Blöf!”
    Yalnızca son atılanlar çevrilir. Kim yanıldıysa yerdeki her şeyi eline alır; haklı çıkan yeni yığını başlatır.`,
    `“Bluff!”
    Only the last throw is turned up. Whoever was wrong picks up the whole pile, and whoever was right starts the next.`,
  ],
  challengePicture: [
    '“2 dokuzlu” doğru çıktı: yığın “Blöf!” diyenin.',
    '“2 nines” was true, so the caller takes the pile.',
  ],
  end: [
    `Bitiş
    Elini boşalttığında arkandaki ya kabul eder ya kâğıtlarını çevirtir. Yakalanırsan yığın senindir, oyun sürer; yakalanmazsan kazandın. Bu masada {piles} yığın oynandığı hâlde biten yoksa elinde en az kâğıt kalan kazanır.`,
    `The end
    When you throw your last cards, the next player accepts them or has them turned up. Caught, you take the pile and play on; otherwise you have won. If nobody is out after {piles, plural, one {# pile} other {# piles}}, the smallest hand wins.`,
  ],
});
