import { IntlMessageFormat } from 'intl-messageformat';
import { settings } from '../storage/settings.svelte';

/** An ICU message in Turkish, then in English. */
export type Pair = readonly [tr: string, en: string];
export type Text = ((values?: Record<string, string | number | boolean>) => string) & { pair: Pair };
export type Texts = Partial<Record<string, Text>>;

export const LANGUAGES = { tr: 'Türkçe', en: 'English' };

/** Each pair becomes a function that words it in the player's language. */
export function texts<Key extends string>(pairs: Record<Key, Pair>): Record<Key, Text> {
  return Object.fromEntries(Object.entries<Pair>(pairs).map(([key, pair]) => [key, text(pair)])) as Record<Key, Text>;
}

function text(pair: Pair): Text {
  const formats: Partial<Record<string, IntlMessageFormat>> = {};
  const word = (values?: object) => {
    const { language } = settings;
    formats[language] ??= new IntlMessageFormat(pair[language === 'tr' ? 0 : 1], language, {}, { ignoreTag: true });
    return String(formats[language].format({ ...values }));
  };
  return Object.assign(word, { pair });
}

/** A score with a real minus sign, and with `plus` a plus sign too. */
export function signed(points: number, plus = false): string {
  return points < 0 ? `−${-points}` : `${plus && points ? '+' : ''}${points}`;
}

/** A number as the player's language writes it, with a real minus sign. */
export function inFigures(value: number, options: Intl.NumberFormatOptions): string {
  return value.toLocaleString(settings.language, options).replace('-', '−');
}

/** The day of a time in seconds since the Unix epoch, and with a `timeStyle` its hour too. */
export function when(seconds: number, timeStyle?: 'short'): string {
  return new Date(seconds * 1000).toLocaleString(settings.language, { dateStyle: 'medium', timeStyle });
}
