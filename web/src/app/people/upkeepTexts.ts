import { texts } from '../../i18n';

export const t = texts({
  upkeep: ['Yedek ve disk', 'Backups and disk'],
  lastBackup: ['Son yedek', 'Last backup'],
  when: ['{time, date, long}, {time, time, short}', '{time, date, long}, {time, time, short}'],
  noBackup: [
    '{backups, select, off {Günlük yedek kapalı} database {PostgreSQL ayrıca yedeklenir} other {Henüz yok}}',
    '{backups, select, off {Daily backups are off} database {PostgreSQL needs backups of its own} other {None yet}}',
  ],
  freeDisk: ['Boş yer', 'Free disk'],
  salonSize: ['Salonun boyutu', 'The salon’s size'],
  megabytes: ['{size, number, ::.#} MB', '{size, number, ::.#} MB'],
  gigabytes: ['{size, number, ::.#} GB', '{size, number, ::.#} GB'],
  version: ['Sürüm', 'Version'],
  diskLow: [
    'Disk dolmak üzere. Dolarsa oyunlar durur; sunucuda yer aç ya da diski büyüt.',
    'The disk is nearly full. Once it is, play stops: free some room on the server, or enlarge its disk.',
  ],
  backupFailed: [
    'Bugünün yedeği alınamadı; saat başı yeniden denenir. Nedeni sunucunun günlüğünde yazıyor.',
    'Today’s backup failed, and is tried again every hour. The server’s log says why.',
  ],
  download: ['Yedeği indir', 'Download a backup'],
  downloadHint: [
    'Sunucu giderse kahvehane bu dosyadan geri gelir. İçinde bütün hesaplar ve biten maçlar var; kimseyle paylaşma. Süren maçlar bu yedeğe girmez.',
    'If the server is lost, this file brings the salon back. It holds every account and finished match, so keep it private. Matches in play are left out.',
  ],
  password: ['Parolan', 'Your password'],
  preparing: ['Yedek hazırlanıyor…', 'Making the backup…'],
  downloaded: ['Yedek indirildi', 'The backup is downloaded'],
});
