import { readdirSync, readFileSync } from 'node:fs';
import { posix, sep } from 'node:path';
import { expect, test } from 'vitest';

type Imports = Map<string, string[]>;

/** From the bottom up. */
const LAYERS = ['wire.ts', 'storage', 'i18n', 'kit', 'games', 'app', 'main.ts'];

const files = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .map((path) => path.replaceAll(sep, '/'))
  .filter((path) => /(?<!\.test)\.(ts|svelte)$/.test(path));

/** Types count too, since a reader must follow them. What is loaded on demand does not. */
function importsOf(file: string): string[] {
  return [...readFileSync(`src/${file}`, 'utf8').matchAll(/(?:from|import) '(\.[^']*)'/g)].flatMap(([, named]) => {
    const path = posix.join(posix.dirname(file), named);
    return [path, `${path}.ts`, `${path}/index.ts`].find((each) => files.includes(each)) ?? [];
  });
}

/** The files of some circle, found by depth-first search; none if there is no circle. */
function circleIn(imports: Imports): string[] {
  const cleared = new Set<string>();
  function search(file: string, path: string[]): string[] {
    if (path.includes(file)) return path.slice(path.indexOf(file));
    for (const next of cleared.has(file) ? [] : imports.get(file)!) {
      const circle = search(next, [...path, file]);
      if (circle.length) return circle;
    }
    cleared.add(file);
    return [];
  }
  return [...imports.keys()].map((file) => search(file, [])).find(({ length }) => length) ?? [];
}

const imports: Imports = new Map(files.map((file) => [file, importsOf(file)]));

test('no file imports itself, however indirectly', () => {
  expect(circleIn(imports)).toEqual([]);
});

test('a circle would be noticed', () => {
  const closed = new Map([...imports, ['kit/boxes.ts', ['kit/drag.ts']]]);
  expect(circleIn(closed).sort()).toEqual(['kit/boxes.ts', 'kit/drag.ts']);
});

test('each layer imports only from itself and those below it', () => {
  const layerOf = (file: string) => LAYERS.indexOf(file.split('/')[0]);
  expect(files.filter((file) => layerOf(file) < 0)).toEqual([]);
  expect([...imports].filter(([file, all]) => all.some((each) => layerOf(each) > layerOf(file)))).toEqual([]);
});
