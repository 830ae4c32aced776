import { expect, test } from 'vitest';
import { toldApart } from './names';

test.each([
  ['Misafir4821', ['Misafir4907', 'Can'], ['Misafir', '4821']],
  ['Mehmet Ali', ['Mehmet Abi', 'Mehmet'], ['Mehmet ', 'Ali']],
  ['Abdurrahman', ['Abdurrezzak'], ['Abdurr', 'ahman']],
  ['Ayşe', ['Ayten', 'Ayşe'], ['', 'Ayşe']],
  ['Mehmet', ['Mehmet Ali'], ['', 'Mehmet']],
  ['Abla😀', ['Abla😁'], ['Abla', '😀']],
])('%s beside %s gives up only what they share', (name, others, parts) => {
  expect(toldApart(name, others)).toEqual(parts);
});
