/** What is kept in this browser. One that refuses storage altogether just forgets. */

export function recall<Value>(name: string): Value | undefined {
  try {
    return JSON.parse(localStorage.getItem(`kahvehane ${name}`) ?? '');
  } catch {
    return undefined;
  }
}

export function remember(name: string, value: unknown): void {
  const text = JSON.stringify(value);
  try {
    if (text) localStorage.setItem(`kahvehane ${name}`, text);
    else localStorage.removeItem(`kahvehane ${name}`);
  } catch {
    // As above.
  }
}
