import { texts } from '../../i18n';

export const t = texts({
  trump: ['Koz', 'Trump'],
  trumpsAre: ['Koz {suit}', 'Trumps: {suit}'],
  lastTrick: ['Son {game, select, pinik {löve} altmisalti {löve} other {el}}', '{game, select, other {Last trick}}'],
  took: ['Alan: {name}', 'Taken by {name}'],
  sunk: ['Battı', 'Down'],
  say: ['Söyle', 'Confirm'],
  pass: ['Pas', 'Pass'],
  tricks: ['{count, plural, other {el}}', '{count, plural, one {trick} other {tricks}}'],
  /** Löve, which is what 66 and Pinik call a trick. */
  love: ['{count, plural, other {löve}}', '{count, plural, one {trick} other {tricks}}'],
  tricksOfBid: ['{bid} söz, {taken} el aldı', 'bid {bid}, has taken {taken}'],
  howMany: ['Kaç el alırsın?', 'How many tricks?'],
  whichTrump: ['Koz ne olsun?', 'What are trumps?'],
  willYouBid: ['İhaleye var mısın?', 'Will you bid?'],
  willYouRaise: ['Artırıyor musun?', 'Will you raise?'],
  partnerBid: [
    'Eşin {bid, plural, =0 {sıfır} other {{bid}}} dedi.',
    'Your partner bid {bid, plural, =0 {nil} other {{bid}}}.',
  ],
  otherBid: ['{name} {bid} dedi.', '{name} bid {bid}.'],
  awaiting: [
    '{name} {phase, select, bid {düşünüyor} trump {kozu seçiyor} other {kâğıt gömüyor}}',
    '{name} is {phase, select, bid {bidding} trump {naming trumps} other {burying}}',
  ],
  fresh: ['yeni', 'new'],
  bury: ['Göm', 'Bury'],
  pickToBury: ['Gömeceğin {count} kâğıdı seç', 'Pick {count} to bury'],
  kittyTaken: ['Yerden gelenler işaretli.', 'The kitty’s cards are marked.'],
  kittyLater: ['Yerdekileri gömdükten sonra alırsın.', 'You take the kitty once you have buried.'],
  penaltyCards: ['Aldığı cezalar', 'Penalty cards taken'],
});

export const options = texts({
  deals: ['El sayısı', 'Deals'],
  target: ['Hedef', 'Target'],
});

export const limit = texts({ deals: ['En çok kaç el', 'Most deals'] });

export const items = texts({
  bid_made: ['{count} dedi, çıktı', 'bid {count}, made it'],
  extra_tricks: ['{count} fazla el', '{count} extra'],
  bid_failed: ['{count} dedi, battı', 'bid {count}, went down'],
  tricks: ['{count} el', '{count, plural, one {# trick} other {# tricks}}'],
});

export const refusals = texts({
  must_follow: ['Yerdeki renkten atmalısın', 'You must follow suit'],
  must_beat: ['Yükseltmek zorundasın', 'You must beat it if you can'],
  must_trump: ['Koz çakmak zorundasın', 'You must play a trump'],
  not_broken: ['O renk henüz kırılmadı', 'That suit has not been broken yet'],
  bad_bid: ['O sayıyı söyleyemezsin', 'You cannot bid that'],
  must_bid: ['Üç pastan sonra ihale dağıtana kalır', 'After three passes the dealer must bid'],
  must_look: ['Önce kartlarını gör', 'Look at your cards first'],
  no_choice_left: ['Onu bu el seçemezsin', 'You cannot choose that in this deal'],
  must_unload: ['Ceza kâğıdını atmak zorundasın', 'You must give up the penalty card'],
  must_open: ['Oyun sinek ikilisiyle açılır', 'The two of clubs leads'],
  clean_first: ['İlk ele ceza atılmaz', 'No penalty card goes to the first trick'],
  must_return_highest: ['O rengin en büyüğünü vermelisin', 'You must hand back your highest of that suit'],
  must_draw: ['Önce desteden çek', 'Draw first'],
  must_lead_marriage: ['Gösterdiğin papazla ya da kızla çık', 'Lead the king or queen that you showed'],
});
