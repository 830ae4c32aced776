/** What a player has chosen on this device. */
const KEY = 'kahvehane';

const defaults = {
  language: 'tr' as 'tr' | 'en',
  sound: true,
  fourColours: false,
  homeOnRight: true,
  lightCheckers: true,
  pips: true,
  lastTable: '',
};

/** A browser may refuse storage altogether; the choices then last as long as the page. */
function stored(): Partial<typeof defaults> {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? '{}');
  } catch {
    return {};
  }
}

export const settings = $state({ ...defaults, ...stored() });

export function saveSettings(): void {
  const text = JSON.stringify(settings);
  try {
    localStorage.setItem(KEY, text);
  } catch {
    // As in `stored`.
  }
}
