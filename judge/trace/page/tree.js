// Paints the tree. The work of a frame depends on the canvas's size, not on the tree's: what is off
// the canvas is skipped, and a subtree that is thinner than a pixel or two becomes one stroke.
const canvas = byId('tree');
const pen = canvas.getContext('2d');
const MARGIN = 14;

const tree = {
  scale: 1,
  left: 0,  // Where the layout's origin is on the canvas.
  top: 0,
  isFitted: false,
  painted: [],  // The nodes of the last frame.
  step: 0,
  isStale: false,

  // A wide tree is squeezed sideways only, so that its levels stay apart.
  get scaleDown() { return Math.max(this.scale, Math.min(0.5, this.fitDown)); },
  get fitDown() { return Math.max(1, canvas.clientHeight - 2 * MARGIN) / layout.height; },
  get fitScale() {
    const across = Math.max(1, canvas.clientWidth - 2 * MARGIN) / layout.width;
    return Math.min(1.25, across, this.fitDown);
  },
  xOf(node) { return this.left + layout.x[node] * this.scale; },
  yOf(node, scaleDown = this.scaleDown) { return this.top + (nodes.depth[node] + 0.5) * box.down * scaleDown; },

  fit() {
    this.scale = this.fitScale;
    this.left = (canvas.clientWidth - layout.width * this.scale) / 2;
    this.top = MARGIN;
    this.isFitted = true;
    this.repaint();
  },

  pan(right, down) {
    this.left += right;
    this.top += down;
    this.isFitted = false;
    this.repaint();
  },

  zoom(factor, x, y) {
    const [oldScale, oldDown] = [this.scale, this.scaleDown];
    this.scale = clamp(oldScale * factor, Math.min(0.2, this.fitScale), 3);
    this.pan((x - this.left) * (1 - this.scale / oldScale), (y - this.top) * (1 - this.scaleDown / oldDown));
  },

  reveal(node) {
    const shortfall = (at, half, length) => {
      const room = Math.min(half + 6, length / 2);
      return clamp(at, room, length - room) - at;
    };
    const right = shortfall(this.xOf(node), box.width * this.scale / 2, canvas.clientWidth);
    const down = shortfall(this.yOf(node), box.height * this.scale / 2, canvas.clientHeight);
    if (right || down) this.pan(right, down);
  },

  nodeAt(x, y) {
    const distance = (node) => Math.hypot(
      Math.max(0, Math.abs(this.xOf(node) - x) - box.width * this.scale / 2),
      Math.max(0, Math.abs(this.yOf(node) - y) - box.height * this.scale / 2));
    const near = this.painted.filter((node) => distance(node) < 8);
    return near.sort((first, second) => distance(first) - distance(second))[0] ?? -1;
  },

  repaint() {
    if (this.isStale) return;
    this.isStale = true;
    requestAnimationFrame(() => paint());
  },
};

const style = getComputedStyle(document.documentElement);
const colourNames = ['page', 'panel', 'ink', 'faint', 'rule', 'edge', 'accent', 'accent-wash', 'good',
  'good-wash', 'bad', 'bad-wash', 'mark-wash', 'code'];
let theme = {};

const isToCome = (node) => tree.step > 0 && nodes.callStep[node] > tree.step;
const fateColour = (node) => ({ [ANSWER]: 'good', [DEAD_END]: 'bad' })[nodes.fate[node]];

function paintBoard(rows, old, top) {
  const left = -rows[0].length * box.cell / 2;
  pen.font = `${box.cell - 3}px ${theme.code}`;
  rows.forEach((cells, row) => cells.forEach((cell, column) => {
    const [x, y] = [left + column * box.cell, top + row * box.cell];
    pen.fillStyle = differs(rows, old, row, column) ? theme['mark-wash']
      : (row + column) % 2 ? theme.rule : theme.page;
    pen.fillRect(x, y, box.cell, box.cell);
    pen.fillStyle = theme.ink;
    if (!isBlank(cell) && box.cell * tree.scale > 4) pen.fillText(cell, x + box.cell / 2, y + box.cell / 2 + 1, box.cell);
  }));
}

function paintContents(node) {
  const letters = Math.floor((box.width - 13) / LETTER_WIDTH);
  const top = -box.height / 2 + 4;
  const write = (text, y, colour, weight = '') => {
    pen.font = `${weight} 11px ${theme.code}`;
    pen.fillStyle = theme[colour];
    pen.fillText(text.length > letters ? `${text.slice(0, letters - 1)}…` : text, 0, y + LINE_HEIGHT / 2);
  };
  const middle = top + box.headingLines * LINE_HEIGHT;
  headingOf(node, letters).slice(0, box.headingLines)
    .forEach((text, line) => write(text, top + line * LINE_HEIGHT, 'ink', 'bold'));
  changesOf(node).slice(0, box.changeLines)
    .forEach((change, line) => write(change, middle + line * LINE_HEIGHT, 'ink'));
  write(layout.folded[node] ? `+${withCommas(nodes.size[node] - 1)} folded` : endingOf(node),
    -top - LINE_HEIGHT, layout.folded[node] ? 'accent' : fateColour(node) ?? 'faint');
  const board = boardAtCall(node);
  if (board) paintBoard(board, boardAtCall(nodes.parent[node]), middle + 2);
}

function paintNode(node, x, y, isCurrent) {
  const fate = fateColour(node);
  pen.globalAlpha = isToCome(node) ? 0.35 : 1;
  if (box.width * tree.scale < 22) {
    const side = isCurrent ? 10 : clamp(box.width * tree.scale * 0.6, fate === 'good' ? 5 : 2, 10);
    pen.fillStyle = theme[isCurrent || layout.folded[node] ? 'accent' : fate ?? 'faint'];
    pen.fillRect(x - side / 2, y - side / 2, side, side);
    return;
  }
  pen.save();
  pen.translate(x, y);
  pen.scale(tree.scale, tree.scale);
  pen.fillStyle = theme[fate ? `${fate}-wash` : isCurrent ? 'accent-wash' : 'panel'];
  pen.strokeStyle = theme[isCurrent ? 'accent' : fate ?? 'edge'];
  pen.lineWidth = (isCurrent ? 2.5 : 1) / Math.min(1, tree.scale);
  for (const offset of layout.folded[node] ? [6, 3, 0] : [0]) {
    pen.beginPath();
    pen.roundRect(offset - box.width / 2, offset - box.height / 2, box.width, box.height, 6);
    pen.fill();
    pen.stroke();
  }
  if (tree.scale >= 0.3) paintContents(node);
  pen.restore();
}

// Returns the nodes to paint, and adds the edges to `paths`.
function survey(paths, scaleDown) {
  const [width, height] = [canvas.clientWidth, canvas.clientHeight];
  const [column, level, half] = [box.across * tree.scale, box.down * scaleDown, box.height * tree.scale / 2];
  const found = [];
  let strokedUntil = -Infinity;
  for (let node = 0; node < nodes.count;) {
    const left = tree.left + layout.left[node] * column;
    const right = left + layout.columns[node] * column;
    const [x, y, parent] = [tree.xOf(node), tree.yOf(node, scaleDown), nodes.parent[node]];
    const isThin = right - left < 2 && (column < 2 || level < 2);
    const isCovered = isThin && x < strokedUntil && !nodes.hasAnswer[node];
    const path = paths[isToCome(node) ? 'toCome' : isThin && nodes.hasAnswer[node] ? 'fruitful' : 'made'];
    const parentX = parent < 0 ? x : tree.xOf(parent);
    const crosses = Math.max(x, parentX) > 0 && Math.min(x, parentX) < width && y > 0 && y - level < height;
    if (parent >= 0 && crosses && !isCovered) {
      path.moveTo(parentX, y - level + half);
      path.lineTo(x, y - half);
    }
    const isOff = right < 0 || left > width || y - level > height;
    if (!isOff && !isCovered) {
      if (y > -level) found.push(node);
      if (isThin) {
        path.moveTo(x, y);
        path.lineTo(x, y + layout.levels[node] * level);
        strokedUntil = x + 1;
      }
    }
    node += isOff || isThin || !layout.isOpen(node) ? nodes.size[node] : 1;
  }
  return found;
}

function paint() {
  tree.isStale = false;
  theme = Object.fromEntries(colourNames.map((name) => [name, style.getPropertyValue(`--${name}`)]));
  canvas.width = canvas.clientWidth * devicePixelRatio;
  canvas.height = canvas.clientHeight * devicePixelRatio;
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  const scaleDown = tree.scaleDown;
  const paths = { toCome: new Path2D(), made: new Path2D(), fruitful: new Path2D(), stack: new Path2D() };
  tree.painted = survey(paths, scaleDown);

  const current = layout.shownFor(steps.node[tree.step]);
  const half = box.height * tree.scale / 2;
  const stride = Math.ceil(1 / (box.down * scaleDown));  // The levels in a pixel.
  for (let node = current, from = current; nodes.parent[node] >= 0;) {
    node = nodes.parent[node];
    if (nodes.depth[node] % stride !== 0) continue;
    if (tree.yOf(from, scaleDown) < 0) break;
    paths.stack.moveTo(tree.xOf(from), tree.yOf(from, scaleDown) - half);
    paths.stack.lineTo(tree.xOf(node), tree.yOf(node, scaleDown) + half);
    from = node;
  }
  for (const [name, colour, thickness] of [['toCome', 'rule', 1], ['made', 'edge', 1], ['fruitful', 'good', 1], ['stack', 'accent', 2.5]]) {
    pen.strokeStyle = theme[colour];
    pen.lineWidth = thickness;
    pen.stroke(paths[name]);
  }
  for (const node of tree.painted) {
    if (node !== current) paintNode(node, tree.xOf(node), tree.yOf(node, scaleDown), false);
  }
  paintNode(current, tree.xOf(current), tree.yOf(current, scaleDown), true);
}
