/** A beginning this short is not worth cutting. */
const SHORTEST = 4;

/** A name in two parts: the beginning that it shares with another of these, and the rest, which tells it apart. */
export function toldApart(name: string, others: string[]): [shared: string, own: string] {
  const letters = [...name];
  const lengths = others.map((other) => letters.findIndex((letter, index) => letter !== [...other][index]));
  const common = letters.slice(0, Math.max(0, ...lengths)).join('');
  // A word or a number is kept whole.
  const shared = common.match(/^(.*\s|.*\D)/)?.[0] ?? common;
  return shared.length < SHORTEST ? ['', name] : [shared, name.slice(shared.length)];
}
