import { IntlMessageFormat } from 'intl-messageformat';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { ABOUT, RULES, TABLES } from '../games';
import { COVERS, NAMES } from '../games/covers';
import type { Text } from '.';

const PACKAGE = '../src/kahvehane/';
const modules = import.meta.glob<Record<string, object>>(
  ['../**/{about,texts,rules,words,advice,narration,tips}.ts', './refusals.ts'],
  {
    eager: true,
  },
);
const all = Object.entries(modules).flatMap(([path, module]) =>
  Object.values(module).flatMap((group) =>
    Object.entries(group as Record<string, Text>).map(([key, { pair }]) => ({ path, key, pair })),
  ),
);

function valuesIn(message: string): string[] {
  const parts = JSON.stringify(new IntlMessageFormat(message, 'en', {}, { ignoreTag: true }).getAst());
  return [...new Set([...parts.matchAll(/"type":[1-6],"value":"(\w+)"/g)].map((found) => found[1]))].sort();
}

test('both languages of every text parse, and take the same values', () => {
  expect(all.length).toBeGreaterThan(200);
  const uneven = all.filter(({ pair }) => `${valuesIn(pair[0])}` !== `${valuesIn(pair[1])}`);
  expect(uneven).toEqual([]);
});

test('every rule that a move can break, and every refusal of the salon, has its words', () => {
  const neverShown = ['bad_chance', 'bad_host', 'too_late', 'unknown_help'];
  const raised = /\b(?:IllegalMove|Unknown|Forbidden|NotFound|Conflict|TooMany|Invalid|BadPosition)\(\s*"(\w+)"/g;
  const codes = readdirSync(PACKAGE, { recursive: true, encoding: 'utf8' })
    .filter((path) => /^(coach|games|salon|server)\b.*\.py$/.test(path))
    .flatMap((path) => [...readFileSync(PACKAGE + path, 'utf8').matchAll(raised)].map((found) => found[1]));
  const worded = new Set(Object.values(modules).flatMap(({ refusals }) => Object.keys(refusals ?? {})));
  expect(codes).toEqual(expect.arrayContaining(['must_follow', 'table_full']));
  expect(codes.filter((code) => !worded.has(code) && !neverShown.includes(code))).toEqual([]);
});

describe.each(Object.keys(ABOUT))('%s', (game) => {
  test('has a name, a cover, a table and a rules page', () => {
    expect([NAMES, COVERS, TABLES, RULES].map((part) => game in part)).toEqual([true, true, true, true]);
  });
});
