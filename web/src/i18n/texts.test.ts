import { IntlMessageFormat } from 'intl-messageformat';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { ABOUT, COVERS, RULES, TABLES } from '../games';
import type { Text } from '.';

const GAMES = '../src/kahvehane/games/';
const modules = import.meta.glob<Record<string, object>>(
  ['../**/{texts,rules,words,advice,narration,tips}.ts', './refusals.ts'],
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

test('every rule that a move can break has its words', () => {
  const forPrograms = ['malformed', 'bad_chance'];
  const sources = readdirSync(GAMES, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.py'))
    .map((path) => readFileSync(GAMES + path, 'utf8'));
  const codes = sources.flatMap((source) => [...source.matchAll(/IllegalMove\(\s*"(\w+)"/g)].map((found) => found[1]));
  const worded = new Set(Object.values(modules).flatMap(({ refusals }) => Object.keys(refusals ?? {})));
  expect(codes).toContain('must_follow');
  expect(codes.filter((code) => !worded.has(code) && !forPrograms.includes(code))).toEqual([]);
});

describe.each(Object.keys(ABOUT))('%s', (game) => {
  test('has a cover, a table and a rules page', () => {
    expect([COVERS, TABLES, RULES].map((part) => game in part)).toEqual([true, true, true]);
  });
});
