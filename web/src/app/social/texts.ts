import { texts } from '../../i18n';

export const t = texts({
  alerts: ['Seni bekleyenler', 'Waiting for you'],
  more: ['Diğerleri', 'The others'],
  yourTurn: [
    '{elsewhere, select, true {Öbür masada sıra sende} other {Sıra sende}}',
    '{elsewhere, select, true {Your turn at another table} other {Your turn}}',
  ],
  playing: ['Maçın sürüyor; sıran gelince süren işler', 'Your match is on, with a clock'],
  over: ['Maç bitti', 'The match is over'],
  wantsRematch: ['{names} rövanş istiyor', 'Rematch asked for by {names}'],
  starting: ['Masa doldu, başlıyor', 'The table is full, and starting'],
  round: [
    '{came, select, true {Turnuva masanda ötekiler bekleniyor} other {Turnuvada masan hazır}}',
    '{came, select, true {Your event table is waiting for the others} other {Your event table is ready}}',
  ],
  changed: ['Kurallar değişti; onayın bekleniyor', 'The rules have changed; do you agree?'],
  seeking: ['Rakip aranıyor ({seated}/{seats})', 'Finding players ({seated}/{seats})'],
  waiting: ['{names} masada bekliyor', 'Waiting at the table: {names}'],
  invites: ['{name} seni masaya çağırıyor', '{name} invites you to a table'],
  goTo: [
    '{kind, select, invited {Katıl} seeking {Masa} over {Sonuç} other {Masaya geç}}',
    '{kind, select, invited {Join} seeking {Table} over {Result} other {To the table}}',
  ],
  dismiss: [
    '{kind, select, invited {Şimdi olmaz} seeking {Aramaktan vazgeç} other {Gizle}}',
    '{kind, select, invited {Not now} seeking {Stop searching} other {Dismiss}}',
  ],
  seekingHint: [
    'Rakip aranıyor. Başka sayfaya geçsen de yerin durur; masa dolunca çağrılırsın.',
    'Finding players. Your chair is kept on any page, and you are called when the table is full.',
  ],
  stillSeeking: [
    'Masa henüz dolmadı. Botlarla oynamak ister misin?',
    'The table has not filled yet. Would you like to play with bots?',
  ],
  browse: ['Beklerken dolaş', 'Browse meanwhile'],
  botsMeanwhile: ['Beklerken botlarla oyna', 'Play bots meanwhile'],
  whichSide: ['{name} ile eş mi olacaksın, rakip mi?', 'Will you play with {name}, or against?'],
  side: ['{partner, select, true {Eş ol} other {Rakip ol}}', '{partner, select, true {As partner} other {As rival}}'],
  whoIsHere: ['Kahvede kimler var?', 'Who is here?'],
  partners: ['Son oynadıkların', 'Recent partners'],
  hereNow: ['Şu an burada', 'Here now'],
  isHere: ['{here, select, true {burada} other {şu an yok}}', '{here, select, true {here} other {away}}'],
  nobody: ['Şu an çağırabileceğin kimse yok.', 'There is nobody to invite just now.'],
  invite: ['Çağır', 'Invite'],
  invited: ['Çağrıldı', 'Invited'],
  invitedNow: ['{name} masaya çağrıldı', '{name} has been invited'],
  seated: ['masada', 'at the table'],
  saidNo: ['gelemiyor', 'cannot come'],
  inviteFromSalon: ['Kahveden birini çağır', 'Invite someone from the salon'],
  playWith: ['{name} ile ne oynarsın?', 'What will you play with {name}?'],
  lastRules: [
    'Masa son kurallarınla kurulur; başlamadan değiştirebilirsin.',
    'The table is set with your last rules, which you can change before the start.',
  ],
  setAndInvite: ['Masayı kur ve çağır', 'Set the table and invite'],
  hide: ['Görünmez ol', 'Hide me'],
  hideHint: [
    'Burada olduğun görünmez; yalnızca son oynadıkların çağırabilir.',
    'You are not shown as here, and only recent partners can invite you.',
  ],
  notify: ['Bildirim gönder', 'Notify me'],
  notifyHint: [
    'Biri çağırınca, turnuvada tur başlayınca ya da süresiz masada sıran gelince, bu cihaza.',
    'On this device, of an invitation, a round call, and your turn at a table with no clock.',
  ],
  noPush: [
    'Bu tarayıcıda bildirim yok. Bildirim için https gerekir; iPhone’da önce kahvehaneyi ana ekrana ekle.',
    'This browser offers no notifications here. They need https, and on an iPhone the salon on the home screen.',
  ],
});
