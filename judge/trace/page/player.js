// Stepping, playing, folding and zooming, by keyboard and by pointer.
const currentNode = () => layout.shownFor(steps.node[tree.step]);
let direction = 0;  // Of playing.
let playing = 0;    // The frame that has been asked for.

function show(step) {
  tree.step = clamp(step, 0, steps.count - 1);
  showStep(tree.step);
  tree.reveal(currentNode());
  tree.repaint();
}

// Steps inside a folded call are passed over.
function advance(count) {
  let step = clamp(tree.step + count, 0, steps.count - 1);
  const node = layout.shownFor(steps.node[step]);
  if (layout.folded[node] && step !== nodes.callStep[node] && step !== nodes.exitStep[node])
    step = count < 0 ? nodes.callStep[node] : endOf(node);
  show(step);
}

const endOf = (node) => (nodes.exitStep[node] < 0 ? steps.count - 1 : nodes.exitStep[node]);

function play(wanted) {
  cancelAnimationFrame(playing);
  direction = wanted;
  byId('play').textContent = direction ? 'Pause' : 'Play';
  byId('now').ariaLive = direction ? 'off' : 'polite';
  if (!direction) return;
  const goal = direction > 0 ? steps.count - 1 : 0;
  if (tree.step === goal) show(steps.count - 1 - goal);
  let owed = 1;
  let then = performance.now();
  playing = requestAnimationFrame(function tick() {
    const now = performance.now();
    owed += Math.min(now - then, 100) / 1000 * byId('speed').value;
    then = now;
    if (owed >= 1) advance(direction * Math.floor(owed));
    owed %= 1;
    if (tree.step === goal) play(0); else playing = requestAnimationFrame(tick);
  });
}

function goTo(step) {
  play(0);
  const hiding = [];
  for (let above = nodes.parent[steps.node[step]]; above >= 0; above = nodes.parent[above]) {
    if (layout.folded[above]) hiding.push(above);
  }
  for (const node of hiding) layout.folded[node] = 0;
  if (hiding.length > 0) layout.update();
  show(step);
}

function toggleFold(node) {
  if (node < 0 || nodes.size[node] === 1) return;
  const x = tree.xOf(node);
  layout.folded[node] ^= 1;
  layout.update();
  if (tree.isFitted) tree.fit(); else tree.pan(x - tree.xOf(node), 0);
  goTo(nodes.callStep[node]);
}

function nextAnswer() {
  for (let count = 1; count <= steps.count; ++count) {
    const step = (tree.step + count) % steps.count;
    const [kind, node] = [events.kind[steps.first[step]], steps.node[step]];
    const isAppended = kind === APPEND;
    if (isAppended || (kind === EXIT && !hasAppends && nodes.fate[node] === ANSWER)) return goTo(step);
  }
}
const hasAppends = events.kind.includes(APPEND);

const zoomBy = (factor) => () => tree.zoom(factor, tree.xOf(currentNode()), tree.yOf(currentNode()));
const stepBy = (count) => () => { play(0); advance(count); };

// [button, keys, action]
const actions = [
  ['first', ['Home'], () => goTo(0)],
  ['last', ['End'], () => goTo(steps.count - 1)],
  ['back', ['ArrowLeft'], stepBy(-1)],
  ['forward', ['ArrowRight'], stepBy(1)],
  ['play', [' '], () => play(direction ? 0 : 1)],
  ['rewind', ['b', 'B'], () => play(direction < 0 ? 0 : -1)],
  ['fold', ['f', 'F'], () => toggleFold(currentNode())],
  ['zoom-in', ['+', '='], zoomBy(1.6)],
  ['zoom-out', ['-'], zoomBy(1 / 1.6)],
  ['fit', ['0'], () => tree.fit()],
  [null, ['a', 'A'], nextAnswer],
  [null, ['ArrowUp'], () => {
    const node = currentNode();
    goTo(nodes.callStep[nodes.parent[node] < 0 ? node : nodes.parent[node]]);
  }],
  [null, ['ArrowDown'], () => {
    const isCall = tree.step === nodes.callStep[currentNode()];
    if (isCall) goTo(endOf(currentNode())); else stepBy(1)();
  }],
];

function listenToKeys() {
  for (const [id, , action] of actions) byId(id)?.addEventListener('click', action);
  byId('slider').max = steps.count - 1;
  byId('slider').addEventListener('input', () => { play(0); show(Number(byId('slider').value)); });
  document.addEventListener('keydown', (event) => {
    const action = actions.find(([, keys]) => keys.includes(event.key))?.[2];
    const isVertical = event.key === 'ArrowUp' || event.key === 'ArrowDown';
    const isTheControls = event.target.matches('select') ||
      (event.key === ' ' && event.target.matches('button:focus-visible')) ||
      (isVertical && event.target.matches('aside :focus-visible'));
    if (!action || isTheControls || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  });
  // After a click, the keys must go on working.
  for (const area of [byId('controls'), byId('findings'), document.querySelector('aside')]) {
    area.addEventListener('click', (event) => {
      if (event.detail > 0 && !event.target.matches('select') && getSelection().isCollapsed) canvas.focus({ preventScroll: true });
    });
  }
  byId('speed').addEventListener('change', () => canvas.focus({ preventScroll: true }));
}

function listenToPointer() {
  let drag = null;
  canvas.addEventListener('pointerdown', (event) => {
    canvas.setPointerCapture(event.pointerId);
    drag = { x: event.clientX, y: event.clientY, distance: 0 };
  });
  canvas.addEventListener('pointermove', (event) => {
    if (!drag) {
      const node = tree.nodeAt(event.offsetX, event.offsetY);
      canvas.title = node < 0 ? '' : [callText(node), ...changesOf(node), endingOf(node)].join('\n');
      return;
    }
    const [right, down] = [event.clientX - drag.x, event.clientY - drag.y];
    drag = { x: event.clientX, y: event.clientY, distance: drag.distance + Math.hypot(right, down) };
    if (drag.distance > 3) tree.pan(right, down);
  });
  canvas.addEventListener('pointerup', (event) => {
    const node = drag?.distance <= 3 ? tree.nodeAt(event.offsetX, event.offsetY) : -1;
    if (node >= 0) goTo(nodes.callStep[node]);
    drag = null;
  });
  canvas.addEventListener('pointercancel', () => { drag = null; });
  canvas.addEventListener('dblclick', (event) => toggleFold(tree.nodeAt(event.offsetX, event.offsetY)));
  canvas.addEventListener('wheel', (event) => {
    event.preventDefault();
    tree.pan(-event.deltaX, 0);
    tree.zoom(2 ** (-clamp(event.deltaY, -120, 120) / 240), event.offsetX, event.offsetY);
  }, { passive: false });
}

function listFindings() {
  for (const { text, node } of data.findings) {
    const button = element('button', '', text);
    button.addEventListener('click', () => goTo(endOf(node)));
    byId('findings').append(button);
  }
}

// A deep, narrow tree opens at a size that can be read; any other opens whole.
function openView() {
  tree.fit();
  const across = (canvas.clientWidth - 2 * MARGIN) / layout.width;
  if (tree.scale < 0.6 && across > 0.6) tree.zoom(Math.min(0.9, across) / tree.scale, canvas.clientWidth / 2, MARGIN);
}

if (nodes.count === 0) {
  for (const id of ['stage', 'now', 'state', 'totals']) byId(id).hidden = true;
  document.querySelector('aside').style.width = '100%';
} else {
  listFindings();
  listenToKeys();
  listenToPointer();
  // A frame may be hidden when its page loads.
  let hasOpened = false;
  new ResizeObserver(() => {
    if (canvas.clientWidth === 0) return;
    if (!hasOpened) openView(); else if (tree.isFitted) tree.fit();
    hasOpened = true;
    show(tree.step);
  }).observe(canvas);
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', () => tree.repaint());
  showStep(0);
}
