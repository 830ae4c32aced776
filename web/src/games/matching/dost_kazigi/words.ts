import { texts } from '../../../i18n';

export const t = texts({
  total: ['toplam', 'total'],
  opened: ['Açılanlar', 'Open cards'],
  pile: [
    '{name}: cezası {points}, en üstte aynısından {count} tane',
    '{name}: a penalty of {points}, with {count} of a kind on top',
  ],
  discards: ['Atılanlar', 'Discards'],
  penalty: ['Ceza', 'Penalty'],
  place: ['{place}. {name}', '{place}. {name}'],
});
