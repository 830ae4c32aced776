import { texts, type Texts } from '.';

/** The error codes that are no one game's own, in the words of the table: what has happened, then what to do. */
export const refusals: Texts = texts({
  not_in_hand: ['O senin elinde yok', 'That is not in your hand'],
  not_now: ['Şimdi onun sırası değil', 'You cannot do that now'],
  not_your_turn: ['Sıra sende değil', 'It is not your turn'],
  match_over: ['Maç bitti', 'The match is over'],
  stale_ticket: ['O hamlenin sırası geçti', 'That turn has already been played'],
  bad_nickname: [
    'Bu takma ad olmaz. En çok 24 harflik, görünür bir ad yaz.',
    'That nickname will not do. Type one of 1 to 24 visible characters.',
  ],
  unfit_name: ['Bu ad olmaz. Daha kısa, görünür bir ad yaz.', 'That name will not do. Type a shorter, visible one.'],
  nickname_reserved: [
    'Bu ad üye listesinde ayrılmış. Seninse kahveciden kendi bağlantını iste.',
    'That name is kept for a listed member. If it is yours, ask the host for your link.',
  ],
  bad_option: [
    'Bu ayarlarla masa kurulamıyor. Yazdığın sayıları gözden geçir.',
    'A table cannot have those rules. Check the numbers that you typed.',
  ],
  unknown_game: [
    'Böyle bir oyun yok. Bütün oyunlar ana sayfada.',
    'There is no such game. They are all on the front page.',
  ],
  unknown_table: [
    'Böyle bir masa yok. Kodu bir daha kontrol et ya da bağlantıyı yeniden iste.',
    'There is no such table. Check the code, or ask for the link again.',
  ],
  table_closed: [
    'Bu masa kapandı. Ana sayfadan yenisini kurabilirsin.',
    'This table is closed. You can set another from the front page.',
  ],
  seat_taken: ['O sandalye dolu. Başkasına otur.', 'That chair is taken. Pick another.'],
  table_full: ['Masada boş yer kalmadı. Yancı olarak izleyebilirsin.', 'The table is full. You can stay and watch.'],
  already_started: [
    'Oyun başladı bile. Yancı olarak izleyebilirsin.',
    'The match has already begun. You can stay and watch.',
  ],
  not_seated: ['Bu masada oturmuyorsun', 'You have no seat at this table'],
  not_owner: ['Bunu masa sahibi yapabilir', 'Only the table’s owner can do that'],
  not_over: ['Maç daha bitmedi. Bitince yine bak.', 'The match is not over yet. Look again when it is.'],
  too_few_seats: [
    'O oyunda herkese yer yok. Kişi sayısını artır.',
    'That leaves someone without a chair. Choose more players.',
  ],
  nickname_taken: [
    'Bu takma ad alınmış. Başkasını seç; seninse giriş yap.',
    'That nickname is taken. Choose another, or sign in if it is yours.',
  ],
  wrong_password: ['Takma ad ya da parola yanlış', 'The nickname or password is wrong'],
  no_password: ['Önce bir parola belirle', 'Set a password first'],
  backup_busy: ['Şu an başka bir yedek indiriliyor', 'Another backup is being downloaded'],
  backup_failed: ['Yedek alınamadı; diskte yer kalmamış olabilir', 'The backup failed; the disk may be too full'],
  short_password: ['Parola en az 8 karakter olmalı', 'A password needs 8 characters at least'],
  bad_link: [
    'Bu bağlantı ya da kod geçmiyor. Yanlış, kullanılmış ya da eskimiş; yenisini al.',
    'That link or code is no good. It is wrong, used or out of date; get a new one.',
  ],
  guests_only: ['Üyeler başka tarayıcıya parolasıyla girer', 'A member signs in elsewhere with their password'],
  signup_closed: [
    'Kahveci şimdilik yeni müşteri almıyor. Üyeysen giriş yap.',
    'The host is taking no newcomers for now. If you are a member, sign in.',
  ],
  invitation_needed: [
    'Bu kahveye davetle girilir. Kahveciden davet bağlantısı iste; üyeysen giriş yap.',
    'This salon is by invitation. Ask the host for a link, or sign in if you are a member.',
  ],
  banned: [
    'Kahveci seni buradan uzaklaştırdı. Bir yanlışlık varsa kendisiyle konuş.',
    'The host has banned you. If that is a mistake, take it up with them.',
  ],
  muted: [
    'Kahveci seni susturdu. Oynayabilirsin, ama yazamazsın.',
    'The host has muted you. You can play, but not talk.',
  ],
  barred: [
    'Oyunu yarıda bıraktın; 20 dakika dolmadan masaya oturamazsın',
    'You left a match; no new tables until 20 minutes have passed',
  ],
  blocked: [
    'Bu masadan biri seni engellemiş. Başka bir masa dene.',
    'Someone at this table has blocked you. Try another.',
  ],
  one_chair: [
    'Herkese açık ya da puanlı masada bir cihaza tek sandalye düşer; kalkan da geri oturamaz.',
    'A public or counted match has one chair for a device, and none for someone who has left it.',
  ],
  terms_changed: [
    'Masa az önce değişti. Bir daha bak, öyle karar ver.',
    'The table has just changed. Look again, then decide.',
  ],
  still_here: [
    'Beklediğin kişi hâlâ kahvede; sohbetten seslen.',
    'They are still in the salon; call them in the chat.',
  ],
  stays_private: [
    'Özel masa herkese açılmaz. Yeni bir masa kur.',
    'A private table cannot be made public. Set a new one.',
  ],
  reserved: ['O sandalye başkasına ayrılmış', 'That chair is reserved for someone else'],
  one_match: ['Bu masada tek maç oynanır', 'This table is for one match only'],
  sealed: [
    'Bu elleri oynayacak olanlar var. Herkes bitirince açılır.',
    'Others have yet to play these deals. It opens when they have.',
  ],
  no_breaks_left: ['Bu maçın üç molası da bitti', 'This match has had its three breaks'],
  too_many: ['Biraz yavaş. Azıcık bekleyip yine dene.', 'Not so fast. Wait a little and try again.'],
  not_invitable: ['Bu kişi şu an bu masaya çağrılamıyor.', 'That person cannot be invited to this table just now.'],
  declined: ['Bu masaya gelemeyeceğini söyledi.', 'They have said no to this table.'],
  bad_name: ['Kurallara bir ad ver.', 'Give the rules a name.'],
  too_many_rules: [
    'En çok 50 kural kaydedebilirsin. Önce birini sil.',
    'You can save 50 sets at most. Delete one first.',
  ],
  unknown_push_service: ['Kahvehane bu tarayıcıya bildirim gönderemiyor.', 'The salon cannot notify this browser.'],
  push_denied: [
    'Tarayıcı bildirimlere izin vermedi; site ayarlarından açabilirsin.',
    'The browser did not allow notifications; its site settings can.',
  ],
  push_failed: ['Tarayıcı bildirimleri açamadı.', 'The browser could not turn notifications on.'],
  too_many_watchers: [
    'Bu masanın başı çok kalabalık. Birazdan yine dene.',
    'This table has all the watchers it can take. Try again shortly.',
  ],
  members_only: [
    'Bunun için üye olmalısın. Hesabından bir parola seçmen yeter.',
    'That is for members only. Choose a password on your account page.',
  ],
  too_many_bots: ['En çok on botun olabilir. Önce birini sil.', 'You can have ten bots at most. Delete one first.'],
  bot_account: ['Bot hesabı bunu yapamaz', 'A bot account cannot do that'],
  not_host: [
    'Burası yalnızca kahvecinin. Kahveci sensen onun hesabıyla giriş yap.',
    'This is for the host only. If that is you, sign in as the host.',
  ],
  is_host: ['Kahveci uzaklaştırılamaz', 'A host cannot be banned'],
  unknown_person: [
    'Böyle biri yok. Hesabını silmiş olabilir.',
    'There is no such person. They may have deleted their account.',
  ],
  unknown_match: [
    'Böyle bir maç yok. Bağlantıyı bir daha kontrol et.',
    'There is no such match. Check the link again.',
  ],
  no_clock: ['Bu masada süre işlemiyor', 'No clock is running here'],
  no_help: ['Bu masa yardımsız', 'This table plays without help'],
  counted: ['Puanlı maçta ustaya sorulmaz', 'The usta gives no advice in a counted match'],
  not_played: ['Bu maçta senin bir hamlen yok.', 'You made no move in this match.'],
  too_many_reviews: ['Ustanın eli dolu; birazdan yine dene.', 'The usta has his hands full; try again shortly.'],
  no_token: [
    'Seni tanıyamadık. Önce giriş yap ya da bir masaya otur.',
    'We do not know you yet. Sign in, or take a seat at a table.',
  ],
  unavailable: [
    'Kahvehane şu an kayıt tutamıyor. Hiçbir şey kaybolmadı; birazdan yine dene.',
    'The salon cannot save just now. Nothing is lost; try again shortly.',
  ],
  bad_token: ['Oturumun kapanmış. Sayfayı yenile.', 'You are no longer signed in. Reload the page.'],
  signed_out: ['Oturumun kapandı. Yeniden giriş yap.', 'You have been signed out. Sign in again.'],
  usta_not_ready: ['Usta daha hazır değil; birazdan yine sor', 'The usta is not ready yet; ask again shortly'],
  not_found: [
    'Böyle bir sayfa yok. Adres yanlış ya da eksik yazılmış olabilir.',
    'There is no such page. The address may be mistyped or cut short.',
  ],
  no_such_seat: ['Bu masada öyle bir sandalye yok. Başkasına otur.', 'This table has no such chair. Pick another.'],
  internal: [
    'Ocakta bir terslik oldu. Yine dene; olmazsa kahveciye haber ver.',
    'Something went wrong in the salon. Try again, and tell the host if it lasts.',
  ],
  malformed: [
    'Bu isteği anlayamadık. Yazdığını ya da adresi kontrol et.',
    'The salon could not read that. Check what you typed, or the address.',
  ],
  bad_origin: [
    'Kahvehane bu adresten istek almıyor. Kahveciden doğru adresi iste.',
    'The salon takes no calls from this address. Ask the host for the right one.',
  ],
  unforeseen: [
    'Bir terslik oldu ({error}). Yine dene; olmazsa sayfayı yenile.',
    'Something went wrong ({error}). Try again, or else reload the page.',
  ],
  offline: ['Kahvehaneye ulaşılamıyor. Bağlantını kontrol et.', 'The salon cannot be reached. Check your connection.'],
});
