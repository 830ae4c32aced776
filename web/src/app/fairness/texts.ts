import { texts } from '../../i18n';

export const t = texts({
  working: ['Bütün dağıtımlar bu tarayıcıda yeniden hesaplanıyor…', 'Deriving every deal again in this browser…'],
  fair: [
    'Hile yok: her dağıtım ve her zar mühürlü sırdan çıkıyor ({count} denetlendi).',
    'It was fair: every deal and roll follows from the sealed secret ({count} checked).',
  ],
  differs: [
    'Tutmuyor: {number}. hamle sırdan çıkanla aynı değil.',
    'It does not check out: move {number} is not what the secret gives.',
  ],
  restored: [
    'Sunucu, maç sürerken yedekten döndüğünü söylüyor. {count} dağıtım ve zarın ilk {sealed} tanesi mühürlü sırdan çıkıyor; gerisi denetlenemez.',
    'The server says that it was restored from a backup in mid-match. The first {sealed} of {count} deals and rolls follow from the sealed secret; the rest cannot be checked.',
  ],
  wrongSecret: [
    'Tutmuyor: açıklanan sır, gördüğün mühre ait değil.',
    'It does not check out: the secret shown is not the one that was sealed.',
  ],
  valueMissing: [
    'Tutmuyor: senin kattığın sayı kullanılmamış.',
    'It does not check out: the value that you added was not used.',
  ],
  sawCommitment: [
    'Mühür, bu tarayıcının maçtan önce ya da maç sırasında gördüğüyle aynı.',
    'The commitment is the one that this browser saw before or during play.',
  ],
  noCommitment: [
    'Bu tarayıcı mührü maç bitmeden görmedi; maçta olan biriyle karşılaştır.',
    'This browser did not see the commitment before the end; compare it with someone who did.',
  ],
  ownValue: [
    'Senin kattığın sayı da karışıma girmiş: dağıtımı kimse önceden seçemezdi.',
    'Your own random value is in the mix, so nobody could choose the deals beforehand.',
  ],
  limit: [
    'Bu, sunucuyu işletenin ellere bakmadığını kanıtlamaz.',
    'This does not prove that whoever runs the server did not look at the hands.',
  ],
  secret: ['Sır', 'Secret'],
  download: ['Kaydı indir', 'Download the record'],
});
