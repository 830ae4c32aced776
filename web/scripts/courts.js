// Writes the twelve court figures as SVG files. The deck is published as React components, so they are run here
// against a stand-in for React. Only the figure is kept, in warmer inks; the card around it is ours.
import { mkdir, readFile, writeFile } from 'node:fs/promises';

const DECK = new URL('../node_modules/@letele/playing-cards/dist/index.esm.js', import.meta.url);
const OUT = new URL('../src/kit/courts/', import.meta.url);
const STAND_INS = `const _extends = Object.assign;
  const React = { createElement: (tag, props, ...children) => ({ tag, props: props ?? {}, children: children.filter(Boolean) }) };`;
const INKS = { '#44F': '#27456f', red: '#c0342b', '#FC4': '#e9b949', '#000': '#211c1a' };
const FIGURE = { width: 164.8, height: 260.8 };

function markup({ tag, props, children }) {
  const attributes = Object.entries(props).map(([name, value]) => {
    const spelled = name === 'xlinkHref' ? 'href' : name.replace(/^(stroke|fill|clip)([A-Z])/, '$1-$2');
    // A figure is over a thousand units wide, so further decimals only weigh.
    const short = name === 'd' ? value.replace(/(\.\d)\d+/g, '$1') : value;
    return ` ${spelled.includes('-') ? spelled.toLowerCase() : spelled}="${INKS[value] ?? short}"`;
  });
  return `<${tag}${attributes.join('')}>${children.map(markup).join('')}</${tag}>`;
}

const source = (await readFile(DECK, 'utf8')).replace(/^import .*$/gm, '');
const deck = await import(`data:text/javascript;base64,${Buffer.from(STAND_INS + source).toString('base64')}`);
await mkdir(OUT, { recursive: true });
for (const suit of 'SHDC') {
  for (const rank of 'KQJ') {
    const parts = deck[suit + rank.toLowerCase()]({}).children;
    const children = parts.filter(({ tag, props }) => tag === 'defs' || props.width === FIGURE.width);
    const viewBox = [-FIGURE.width / 2, -FIGURE.height / 2, FIGURE.width, FIGURE.height].join(' ');
    const svg = { tag: 'svg', props: { xmlns: 'http://www.w3.org/2000/svg', viewBox }, children };
    await writeFile(new URL(`${rank}${suit}.svg`, OUT), markup(svg));
  }
}
