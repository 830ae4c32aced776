import { texts } from '../../../i18n';

export const about = texts({
  name: ['51', '51'],
  blurb: ['İki deste, iki joker. Elli biri bulan açar.', 'Two packs, two jokers. Open with fifty-one.'],
  ciftli_ellibir_name: ['Çiftli 51', '51 with Pairs'],
  ciftli_ellibir_blurb: ['Beş çiftle de açılır.', 'Five pairs open too.'],
  katlamali_ciftli_ellibir_name: ['Katlamalı Çiftli 51', 'Rising 51 with Pairs'],
  katlamali_ciftli_ellibir_blurb: ['Perin de çiftin de barajı yükselir.', 'Melds and pairs each raise their own bar.'],
});
