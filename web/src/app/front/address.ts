/** The page that a table's code leads to, or any link of the salon's, even with a message around it. */
export function addressOf(typed: string): string {
  const [, path] = /(?:^|[^/])(\/[a-z]\S*[^\s.,!)])/.exec(typed) ?? [];
  return path ?? `/t/${encodeURIComponent(typed.trim())}`;
}
