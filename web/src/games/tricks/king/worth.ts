/** What the rules page says that a trick or a card of each game writes. */
export const WORTH: Record<string, number> = {
  el_almaz: -50,
  kupa_almaz: -30,
  erkek_almaz: -60,
  kiz_almaz: -100,
  rifki: -320,
  son_iki: -180,
  koz: 50,
};
