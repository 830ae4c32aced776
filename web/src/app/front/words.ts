import { texts } from '../../i18n';

export const t = texts({
  variants: ['{count} çeşit', '{count} variants'],
});
