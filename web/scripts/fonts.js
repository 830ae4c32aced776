// Cuts each typeface down to the letters of our own two languages, which is all that most pages draw. The whole faces
// stay declared beneath these, and a browser fetches one only for a letter that its cut lacks.
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import subsetFont from 'subset-font';

const OUT = new URL('../src/kit/fonts/', import.meta.url);
const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
const FIGURES = ' 0123456789+−!';
/** By the file of the whole face in which they are found. */
const LETTERS = { latin: `${ASCII}âçıîöûüÂÇÖÜ·×±–−’“”…›↑`, 'latin-ext': 'ğşĞİŞ' };
/** Kerning alone is kept: Caveat's alternate letters would treble it. */
const OPTIONS = { targetFormat: 'woff2', keepFeatures: ['kern'], noHinting: true };
const FACES = [
  {
    family: 'Figtree Variable',
    weight: '300 900',
    files: '@fontsource-variable/figtree/files/figtree-%-wght',
    cuts: LETTERS,
  },
  { family: 'Fraunces', weight: '600', files: '@fontsource/fraunces/files/fraunces-%-600', cuts: LETTERS },
  { family: 'Caveat', weight: '600', files: '@fontsource/caveat/files/caveat-%-600', cuts: LETTERS },
  { family: 'Caveat', weight: '600', files: '@fontsource/caveat/files/caveat-%-600', cuts: { latin: FIGURES } },
];

await mkdir(OUT, { recursive: true });
const rules = [];
for (const { family, weight, files, cuts } of FACES) {
  for (const [part, letters] of Object.entries(cuts)) {
    const whole = new URL(`../node_modules/${files.replace('%', part)}-normal.woff2`, import.meta.url);
    const name = `${family.split(' ')[0].toLowerCase()}-${rules.length}-cut.woff2`;
    await writeFile(new URL(name, OUT), await subsetFont(await readFile(whole), letters, OPTIONS));
    const range = [...letters].map((letter) => `U+${letter.codePointAt(0).toString(16)}`);
    rules.push(`@font-face { font-family: '${family}'; font-weight: ${weight}; font-display: swap;
      src: url(./${name}); unicode-range: ${range}; }`);
  }
}
await writeFile(new URL('cuts.css', OUT), rules.join('\n'));
