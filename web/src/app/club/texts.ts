import { texts } from '../../i18n';
import { refusals as known } from '../../i18n/refusals';

export const t = texts({
  name: ['Kahvenin adı', 'The salon’s name'],
  notice: ['Duyuru', 'Notice'],
  noticeHint: [
    'Ad ve duyuru ana sayfanın başında ve paylaşılan bağlantılarda çıkar; adresi bilen herkes görür.',
    'The name and the notice lead the front page and show in shared links, to anyone who has the address.',
  ],
  save: ['Kaydet', 'Save'],
  saved: ['Kaydedildi', 'Saved'],
  rulesHint: [
    'Bu oyunlar ana sayfada en başa gelir; masaları ve turnuvaları bu kurallarla açılır.',
    'These games come first on the front page, and their tables and events begin with these rules.',
  ],
  addGame: ['Oyun ekle', 'Add a game'],
  edit: ['Değiştir', 'Change'],
  remove: ['Çıkar', 'Remove'],
  link: ['Kulübün bağlantısı', 'The club’s link'],
  linkHint: [
    'Gruba bir kez gönder ya da duvara as; sen iptal edene kadar açan herkes girer.',
    'Send it to the group once, or pin it to the wall. It lets anyone in until you revoke it.',
  ],
  makeLink: ['Bağlantı oluştur', 'Make the link'],
  revoke: ['Bağlantıyı iptal et', 'Revoke the link'],
  revokeHint: [
    'Bu bağlantıyla artık kimse giremez; girmiş olanlar kalır. Sonra yenisini oluşturabilirsin.',
    'It lets nobody else in, and those who have come stay. You can then make a new one.',
  ],
  door: [
    '{entry, select, open {Kapı şu an herkese açık; bağlantısı olmayan da girer.} other {Kapı şu an kapalı; bu bağlantıyla da girilmez.}}',
    '{entry, select, open {The door is open just now, so people get in without it too.} other {The door is closed just now, even to this link.}}',
  ],
  byLinkOnly: ['Yalnız bağlantısı olan girsin', 'Let in only those with a link'],
  qr: ['Bağlantının karekodu', 'The link as a QR code'],

  members: ['Üye listesi', 'Member list'],
  membersHint: [
    'Listedeki her ad sahibine ayrılır; kendi bağlantısını açan parolasını seçip adını alır.',
    'Each name on the list is kept for its owner, who opens their own link and chooses a password.',
  ],
  paste: ['Adları yapıştır, her satıra bir kişi', 'Paste the names, one to a line'],
  look: ['Önizle', 'Preview'],
  upload: ['Excel ya da CSV seç', 'Choose Excel or CSV'],
  asTurkishWindows: ['Türkçe Excel’in CSV’si olarak oku', 'Read it as Turkish Excel’s CSV'],
  preview: ['Önizleme', 'Preview'],
  sheet: ['Sayfa', 'Sheet'],
  columns: ['Adın yazdığı sütunlar', 'The columns of the name'],
  skipped: ['{count} satır atlandı', '{count, plural, one {One row was} other {# rows were}} skipped'],
  line: ['{line}. satır', 'Line {line}'],
  take: ['{name} eklensin', 'Add {name}'],
  fate: [
    '{fate, select, listed {Zaten listede; bağlantısı değişmez.} repeated {Listede iki kez geçiyor. Başka biriyse adını değiştir.} taken {Kahvede bu adla biri var. Başka biriyse adını değiştir.} too_long {24 harfe kısalt.} other {Bu bir ada benzemiyor.}}',
    '{fate, select, listed {On the list already, and keeps its link.} repeated {It is in the list twice. If this is someone else, change the name.} taken {Someone here has this name. If this is someone else, change it.} too_long {Shorten it to 24 letters.} other {This does not look like a name.}}',
  ],
  summary: [
    '{fresh} yeni ad{listed, plural, =0 {} other {, # zaten listede}}{doubtful, plural, =0 {} other {; # tanesine bakman gerek}}.',
    '{fresh} new{listed, plural, =0 {} other {, # on the list already}}{doubtful, plural, =0 {} one {; one needs a look} other {; # need a look}}.',
  ],
  add: ['{count} kişiyi ekle', '{count, plural, one {Add one person} other {Add # people}}'],
  added: ['{count} kişi eklendi', '{count, plural, one {One person was} other {# people were}} added'],
  claimedOf: ['{all} kişiden {claimed} tanesi adını aldı.', '{claimed} of {all} have claimed their names.'],
  download: ['Bağlantıları indir', 'Download the links'],
  find: ['Listede ara', 'Search the list'],
  claimed: ['adını aldı', 'claimed'],
  ownLink: ['Bağlantısı', 'Link'],
  ownLinkHint: [
    'Bunu yalnız sahibine gönder: ilk kullanan bu adı alır.',
    'Send this to its owner alone: the first to use it gets the name.',
  ],
  strike: ['Listeden çıkar', 'Take off the list'],
  strikeHint: [
    '{claimed, select, true {{name} listeden çıkar; hesabı durur.} other {{name} için verilen bağlantı artık çalışmaz, ad da boşa çıkar.}}',
    '{claimed, select, true {{name} leaves the list, and keeps their account.} other {The link for {name} stops working, and the name is free again.}}',
  ],

  welcome: ['Hoş geldin', 'Welcome'],
  keptForYou: ['{salon}, {name} adını sana ayırdı.', '{salon} has kept the name {name} for you.'],
  passwordHint: [
    'Bir parola seç; başka telefondan da adın ve bu parolayla girersin.',
    'Choose a password. With it and your name you can sign in on any phone.',
  ],
  signedInAs: ['Bu tarayıcıda şu an {name} var. O sen misin?', 'This browser is signed in as {name}. Is that you?'],
  same: [
    '{same, select, true {Evet, benim} other {Hayır, başkası}}',
    '{same, select, true {Yes, it is me} other {No, someone else}}',
  ],
  keepsHistory: [
    'Hesabının adı {name} olur; puanların ve geçmişin sende kalır.',
    'Your account becomes {name}, and keeps its ratings and history.',
  ],
  claim: ['Adımı al', 'Claim my name'],
  yours: ['Adını almışsın; bu tarayıcıda içeridesin.', 'You have claimed your name, and are signed in here.'],
  gone: [
    '{name} adı alınmış. Sen aldıysan parolanla giriş yap; almadıysan kahveciye haber ver.',
    'The name {name} has been claimed. If that was you, sign in with your password; if not, tell the host.',
  ],
});

/** They join the salon's own when one of the club's screens is loaded. */
export const refusals = texts({
  list_too_large: [
    'Bu dosya üye listesi için çok büyük. Yalnız adları yeni bir dosyaya kopyala ya da buraya yapıştır.',
    'That file is too large for a member list. Copy the names alone into a new one, or paste them here.',
  ],
  unreadable_list: [
    'Bu dosya okunamadı. Bozuk olabilir; Excel ya da CSV dosyası seç.',
    'That file cannot be read. It may be damaged; choose an Excel or CSV file.',
  ],
  locked_list: [
    'Bu dosya parolalı. Parolasız bir kopyasını kaydet.',
    'That file has a password. Save a copy with none.',
  ],
  unknown_encoding: [
    'Dosya UTF-8 değil, kodlaması da yazmıyor; ş, ğ ve İ bozuk çıkabilir. “CSV UTF-8” ya da .xlsx olarak kaydet.',
    'The file is not UTF-8 and does not name its encoding, so ş, ğ and İ could be garbled. Save it as “CSV UTF-8” or .xlsx.',
  ],
  empty_list: ['Bu listede hiç ad yok.', 'That list has no names in it.'],
  too_many_members: ['Üye listesi en çok 2.000 ad alır.', 'A member list takes 2,000 names at most.'],
  name_claimed: ['Bu ad alınmış. Sen aldıysan parolanla giriş yap.', 'That name has been claimed. If by you, sign in.'],
  has_listed_name: [
    'Bu hesap listeden başka bir ad almış. Bu bağlantı başkasının olabilir.',
    'This account has claimed another name on the list. The link may be someone else’s.',
  ],
});
Object.assign(known, refusals);
