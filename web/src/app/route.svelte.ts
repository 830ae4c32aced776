export const route = $state({ path: location.pathname });

export function go(path: string): void {
  history.pushState(null, '', path);
  route.path = location.pathname;
  scrollTo(0, 0);
}

/** Follow a plain click on one of our own links without loading the page again. */
export function followLink(event: MouseEvent): void {
  const link = (event.target as Element).closest('a');
  if (
    link?.origin !== location.origin ||
    link.hasAttribute('download') ||
    link.target ||
    event.ctrlKey ||
    event.metaKey ||
    event.shiftKey
  )
    return;
  event.preventDefault();
  go(link.pathname + link.search);
}
