import { expect, test, vi } from 'vitest';
import { reasons, sentence } from './sentences';

const settings = vi.hoisted(() => ({ language: 'tr' }));
vi.mock('../../storage/settings.svelte', () => ({ settings }));

test('a sentence is worded as the library words it', () => {
  const stillOut = { code: 'still_out', values: { card: 'QH', worse: 'TH' } };
  expect(sentence(stillOut)).toBe('Kupa kızı hâlâ dışarıda; kupa 10 ona gidebilir.');
  expect(sentence({ code: 'fined', values: { worse: 'K13' } })).toBe('Siyah 13 işlek: atana ceza yazılır.');
  expect(sentence({ code: 'forgotten', values: {} })).toBe('');
  settings.language = 'en';
  expect(sentence(stillOut)).toBe('The queen of hearts is still out, and may take your 10 of hearts.');
});

test('every text is a message that only fills in its values', () => {
  for (const text of Object.values(reasons)) {
    const values = Object.fromEntries([...text!.pair[1].matchAll(/{(\w+)}/g)].map(([, name]) => [name, '7']));
    expect(text!(values)).toBe(text!.pair[settings.language === 'tr' ? 0 : 1].replace(/{\w+}/g, '7'));
  }
});
