import { texts } from '../../../i18n';

export const t = texts({
  aim: [
    `Amaç
    Yerdeki kâğıtları toplayıp sayı biriktirirsin. Bu masada {seats} kişi {partners, select, true {eşli oynar: karşındakiyle aldıklarınız birlikte sayılır} other {oynar, herkes kendi hesabına}}. Bir elin sonunda {target} sayıya varan olduysa en yüksek toplam kazanır; eşitlikte bir el daha oynanır.`,
    `The aim
    Capture cards from the table, and collect their points. At this table {seats} play, {partners, select, true {in pairs: you and the player opposite pool your captures} other {each alone}}. Once a deal leaves someone on {target} or more, the highest total wins; a tie brings one deciding deal.`,
  ],
  deal: [
    `Dağıtım
    Ortaya üç kapalı kâğıt, üstüne de bir açık kâğıt konur; açılan vale çıkarsa alta sürülür. Elinde dört kâğıt olur. Herkesinki bitince desteden dörder tane daha gelir, ta ki deste tükenene kadar.`,
    `The deal
    Three cards go face down in the middle with one face up on them; a jack that turns up is slid underneath. You hold four cards. Whenever all hands are empty, four more each come from the stock, until it runs out.`,
  ],
  capture: [
    `Yeri almak
    Sıran gelince dilediğin kâğıdı atarsın. En üsttekiyle aynı değerdeyse ya da valeyse yerde ne varsa senindir; değilse kâğıdın yerde kalır. Boş yere atılan vale bir şey almaz.
    Kapalı üç kâğıda yalnızca onları alan bakabilir. El bittiğinde ortada kalanlar, son alanın olur.`,
    `Capturing
    On your turn play any card. If it has the rank of the top card, or is a jack, the whole pile is yours; otherwise it stays on top. A jack on an empty table takes nothing.
    Only the player who captures the three closed cards may look at them. What is left at the end goes to whoever captured last.`,
  ],
  capturePicture: ['Dokuzluyu dokuzlu da alır, vale de.', 'A nine takes a nine, and so does a jack.'],
  pisti: [
    `Pişti
    Yerde yapayalnız duran bir kâğıdı eşiyle alırsan pişti olur: 10 sayı. Valeyi valeyle pişirmek bu masada {jack_pisti} sayıdır; başka bir tek kâğıdı valeyle almak pişti sayılmaz. Elin son kâğıdıyla pişti bu masada {last_pisti, select, true {geçerlidir} other {sayılmaz}}.`,
    `Pişti
    Take a card that lies all alone with one of its own rank, and that is a pişti: 10 points. Jack on jack is {jack_pisti} at this table; a jack on any other lone card is no pişti. At this table a pişti with the deal’s very last card {last_pisti, select, true {counts} other {does not count}}.`,
  ],
  bluff: [
    `Blöf
    Yerde tek kâğıt varken “Kapalı at”a basıp herhangi bir kâğıdınla pişti diyebilirsin{last_pisti, select, true {} other {; elin son kâğıdı hariç}}. Cevabı o tek kâğıdı atan verir.
    İnanırsa iki kâğıt da 10 sayı da senindir; attığın kâğıt el bitene kadar, ortağından bile, gizli kalır. Açtırır da doğru çıkarsa 20 yazarsın. Blöf çıkarsa 10 sayıyı o yazar, kâğıtlar yerde kalır; attığın valeyse yeri yine alırsın, ama piştisiz.
    Yerdeki valeyse 10 yerine {jack_pisti}, 20 yerine {twice} yazılır.`,
    `Bluffing
    On a lone card you may press “Face down” and claim a pişti with any card{last_pisti, select, true {} other { but the deal’s very last}}. Whoever played the lone card answers.
    If they believe you, both cards and 10 points are yours, and your card stays hidden, from a partner too, until the deal ends. If they check and it is true, you score 20. If it is a bluff, they score 10 and the cards stay; a jack still takes them, but with no pişti.
    On a lone jack the 10 is {jack_pisti}, and the 20 is {twice}.`,
  ],
  bluffPicture: ['Yedili mi, değil mi?', 'A seven, or not?'],
  scoring: [
    `Sayılar
    Her as ve her vale 1, güzel ikili (sinek 2) 2, güzel onlu (karo 10) 3 sayıdır. Herkesten çok kâğıt toplayan 3 sayı daha alır; en çok toplayanlar eşitse bu sayı yanar.`,
    `The count
    Each ace and each jack is 1, the two of clubs 2 and the ten of diamonds 3. Whoever has more cards than anyone else gets 3 more; if the most is shared, nobody does.`,
  ],
});
