import { texts } from '../../../i18n';

export const about = texts({
  name: ['101 Okey', '101 Okey'],
  blurb: ['Yüz biri bul, elini aç, kalanı işle.', 'Open with 101 points of tiles, then lay off the rest.'],
  esli_yuzbir_name: ['Eşli 101', 'Partners’ 101'],
  esli_yuzbir_blurb: ['Eşin biterse senin elin de silinir.', 'If your partner finishes, your hand is wiped too.'],
  katlamali_yuzbir_name: ['Katlamalı 101', 'Rising 101'],
  katlamali_yuzbir_blurb: ['Her açan barajı yükseltir.', 'Every opening raises the bar.'],
  cezali_yuzbir_name: ['Cezalı 101', '101 with Fines'],
  cezali_yuzbir_blurb: ['Açtıran da okeyini çaldıran da ceza yer.', 'Feeding an opening or losing an okey is fined.'],
  cezasiz_yuzbir_name: ['Cezasız 101', '101 without Fines'],
  cezasiz_yuzbir_blurb: ['İşlek de okey de cezasız atılır.', 'No throw is fined, not even the okey.'],
  ese_katlamasiz_yuzbir_name: ['Eşe Katlamasız 101', 'Rising against Rivals'],
  ese_katlamasiz_yuzbir_blurb: ['Barajı yalnızca rakip yükseltir.', 'Only the other side raises your bar.'],
});
