// Where the nodes stand. Each leaf that is shown has a column, and a parent is centred over them.
const LINE_HEIGHT = 15;
const LETTER_WIDTH = 6.7;

function endingOf(node) {
  const result = nodes.result[node] < 0 ? '' : `→ ${values[nodes.result[node]]}`;
  const addition = phrase('addition', node) && `then ${phrase('addition', node)}`;
  const answer = phrase('answer', node) || addition;
  if (nodes.fate[node] === ANSWER || phrase('answer', node))
    return `✓ ${(gridOf(answer) ? '' : answer) || result || 'answer'}`;
  if (nodes.fate[node] === DEAD_END) return `✗ ${result || 'dead end'}`;
  return nodes.fate[node] === UNFINISHED ? 'unfinished' : result || addition;
}

const changesOf = (node) => phrase('changes', node).split('\n').filter(Boolean);

// The arguments, in lines of about `letters`. The function is named if it is not the only one.
function headingOf(node, letters) {
  const text = phrase('arguments', node);
  const isNamed = data.functions.length > 1 || !text;
  if ((isNamed || nodes.parent[node] < 0) && callText(node).length <= letters) return [callText(node)];
  const lines = isNamed ? [functionOf(node).name] : [];
  text.split(/, (?=\w+=)/).forEach((argument, index) => {
    const joined = `${lines.at(-1)}, ${argument}`;
    if (index > 0 && joined.length <= letters) lines[lines.length - 1] = joined; else lines.push(argument);
  });
  return lines;
}

// All nodes have one size, which suits the first few hundred.
const box = (() => {
  const sample = Array.from({ length: Math.min(nodes.count, 300) }, (_, node) => node);
  const most = (measure) => Math.max(0, ...sample.map(measure));
  const board = sample.map(boardAtCall).find(Boolean);
  const changeLines = board ? 0 : Math.min(3, most((node) => changesOf(node).length));
  const letters = clamp(most((node) => Math.max(...[...headingOf(node, 14), endingOf(node),
    ...changesOf(node).slice(0, changeLines)].map((text) => text.length))), 8, 44);
  const headingLines = clamp(most((node) => headingOf(node, letters).length), 1, 5);
  const cell = board ? clamp(Math.floor(108 / Math.max(board.length, board[0].length)), 9, 16) : 0;
  const boardHeight = board ? board.length * cell + 4 : 0;
  const width = Math.max(letters * LETTER_WIDTH, board ? board[0].length * cell : 0) + 14;
  const height = (headingLines + changeLines + 1) * LINE_HEIGHT + boardHeight + 8;
  return { width, height, cell, headingLines, changeLines, across: width + 12, down: height + 22 };
})();

const layout = {
  folded: new Uint8Array(nodes.count),
  left: new Int32Array(nodes.count),     // The first column of the subtree.
  columns: new Int32Array(nodes.count),
  levels: new Int32Array(nodes.count),   // Below the node.
  x: new Float64Array(nodes.count),      // Of the node's centre.
  width: 0,
  height: 0,

  isOpen(node) { return nodes.size[node] > 1 && !this.folded[node]; },

  update() {
    const shown = [];
    let column = 0;
    let deepest = 0;
    for (let node = 0; node < nodes.count; node += this.isOpen(node) ? 1 : nodes.size[node]) {
      shown.push(node);
      this.left[node] = column;
      this.columns[node] = this.isOpen(node) ? 0 : 1;
      this.levels[node] = 0;
      column += this.columns[node];
      deepest = Math.max(deepest, nodes.depth[node]);
    }
    const lastChild = new Int32Array(nodes.count);
    for (const node of shown.reverse()) {
      this.x[node] = this.isOpen(node) ? (this.x[node + 1] + this.x[lastChild[node]]) / 2
        : (this.left[node] + 0.5) * box.across;
      const parent = nodes.parent[node];
      if (parent < 0) continue;
      lastChild[parent] ||= node;
      this.columns[parent] += this.columns[node];
      this.levels[parent] = Math.max(this.levels[parent], this.levels[node] + 1);
    }
    this.width = column * box.across;
    this.height = (deepest + 1) * box.down;
  },

  // The node itself, or the fold that hides it.
  shownFor(node) {
    let shown = node;
    for (let above = node; above >= 0; above = nodes.parent[above]) {
      if (this.folded[above]) shown = above;
    }
    return shown;
  },
};
layout.update();
