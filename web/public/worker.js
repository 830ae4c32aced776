// Shows a page of our own when the salon cannot be reached. It keeps nothing of the client, which so cannot go stale.
const CACHE = 'offline';
const PAGE = '/offline.html';
const PARTS = ['/offline.css', '/icon-192.png'];

addEventListener('install', (event) => {
  self.skipWaiting();
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll([PAGE, ...PARTS])));
});

addEventListener('fetch', (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  const standIn = PARTS.includes(pathname)
    ? pathname
    : request.mode === 'navigate' && !pathname.startsWith('/api/') && PAGE;
  if (standIn) event.respondWith(fetch(request).catch(() => caches.match(standIn)));
});

// Notifications. Each is [Turkish, English].
const TITLES = {
  invitation: ({ names }) => [`${names[0]} seni masaya çağırıyor`, `${names[0]} invites you to a table`],
  turn: () => ['Sıra sende', 'Your turn'],
  round: () => ['Masan hazır, bekleniyorsun', 'Your table is ready'],
  check_in: () => ['Yoklama alınıyor', 'Check-in is open'],
};

addEventListener('push', (event) => {
  const message = event.data.json();
  const { type, code, path = `/t/${code}`, game, names, language } = message;
  const title = TITLES[type]?.(message)[language === 'tr' ? 0 : 1] ?? 'Kahvehane';
  const body = type === 'turn' ? `${game} · ${names.join(', ')}` : game;
  const options = { body, lang: language, icon: '/icon-192.png', tag: code ?? type, data: path, renotify: true };
  event.waitUntil(self.registration.showNotification(title, options));
});

// A page that shows another table is left alone, since a clock may be running there.
addEventListener('notificationclick', (event) => {
  event.notification.close();
  const path = event.notification.data;
  const show = async () => {
    const pages = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
    const there = pages.find(({ url }) => new URL(url).pathname === path);
    await (there ? there.focus() : self.clients.openWindow(path));
  };
  event.waitUntil(show());
});
