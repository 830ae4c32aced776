// Shows a page of our own when the salon cannot be reached. It keeps nothing of the client, which so cannot go stale.
const CACHE = 'offline';
const PAGE = '/offline.html';
const PARTS = ['/offline.css', '/icon-192.png'];

addEventListener('install', (event) =>
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll([PAGE, ...PARTS]))),
);

addEventListener('fetch', (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  const standIn = PARTS.includes(pathname)
    ? pathname
    : request.mode === 'navigate' && !pathname.startsWith('/api/') && PAGE;
  if (standIn) event.respondWith(fetch(request).catch(() => caches.match(standIn)));
});
