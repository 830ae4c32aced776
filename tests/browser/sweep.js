// Lets go of one piece all over the screen, and reports each drop that sent a move or changed the board. No move leaves
// the page: each is answered with the same snapshot under a new ticket.
async ({ piece, snapshot, across }) => {
  const LANDMARKS = '[data-meld], [data-point], [data-piece], .tray, .wood, .finishing, .end';
  const all = (selector) => [...document.querySelectorAll(selector)];
  const stage = document.querySelector('[data-stage]');
  const settle = async () => {
    for (let step = 0; step < 12; step++) await null;
  };

  let sent = [];
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (text) {
    const { moves } = JSON.parse(text);
    if (!moves) return send.call(this, text);
    sent.push(...moves);
    const data = JSON.stringify({ ...snapshot, ticket: `sweep ${Math.random()}` });
    this.dispatchEvent(new MessageEvent('message', { data }));
  };

  /** How far outside an element a point is, in the stage's pixels. */
  function distance(node, x, y) {
    const { left, right, top, bottom } = node.getBoundingClientRect();
    return Math.max(0, left - x, x - right, top - y, y - bottom) / scale;
  }
  const markOf = (node) => {
    const [kind, name] = Object.entries(node.dataset)[0] ?? [];
    return kind ? `${kind} ${name}` : `${node.className} ${node.textContent}`;
  };
  const board = () => all('[data-point]').map((point) => [point.dataset.point, point.ariaLabel]);

  async function drop(x, y) {
    const node = document.querySelector(piece);
    const box = node.getBoundingClientRect();
    const touch = (type, clientX, clientY) =>
      node.dispatchEvent(new PointerEvent(type, { pointerId: 1, pointerType: 'touch', clientX, clientY }));
    const before = board();
    touch('pointerdown', box.x + box.width / 2, box.y + box.height / 2);
    touch('pointermove', box.x + box.width / 2 + 40, box.y + box.height / 2);
    await settle();
    touch('pointermove', x, y);
    const light = document.querySelector('.aim');
    const lit = light && distance(light, x, y) < 0.1 ? light.dataset.move : null;
    const marks = light ? all(LANDMARKS).filter((mark) => mark !== node) : [];
    const near = marks.map((mark) => [markOf(mark), distance(mark, x, y)]).filter(([, far]) => far < 30);
    if (light) noteEdges(light);

    sent = [];
    touch('pointerup', x, y);
    await settle();
    if (document.querySelector('.aim')) throw new Error('a target is still lit after the drop');
    const changed = board().flatMap(([point, label], index) => (label === before[index][1] ? [] : [point]));
    document.querySelector('dialog header button')?.click();
    // Tavla's steps stay in the page until they are confirmed.
    for (let step = 0; step < 4 && `${board()}` !== `${before}`; step++) {
      all('button').find((button) => button.textContent.trim() === 'Geri al').click();
      await settle();
    }
    await settle();
    return sent.length || changed.length ? [{ x, y, lit, sent, changed, near }] : [];
  }

  const points = [];
  const edged = new Set();
  /** Near misses of the first few boxes: three pixels outside each side, and above each end. */
  function noteEdges(node) {
    const { left, right, top, bottom } = node.getBoundingClientRect();
    if (edged.size === 8 || edged.has(`${[left, right, top, bottom]}`)) return;
    edged.add(`${[left, right, top, bottom]}`);
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    points.push([left - 3, y], [right + 3, y], [x, top - 3], [x, bottom + 3], [left + 3, top - 3], [right - 3, top - 3]);
  }

  for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
  const scale = stage.getBoundingClientRect().width / stage.offsetWidth;
  const pitch = Math.max(innerWidth, innerHeight) / across;
  for (let y = pitch / 2; y < innerHeight; y += pitch) {
    for (let x = pitch / 2; x < innerWidth; x += pitch) points.push([x, y]);
  }
  all('.wood').forEach(noteEdges);
  for (const target of all('.tray, [data-meld], [data-point]')) {
    const { x, y, width, height } = target.getBoundingClientRect();
    points.push([x + width / 2, y + height / 2]);
  }
  const made = [];
  for (const [x, y] of points) made.push(...(await drop(x, y)));
  WebSocket.prototype.send = send;
  return made;
}
