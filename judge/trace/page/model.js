// The recording, unpacked. Nothing here recurses: a tree may be as deep as it is large.
const [CALL, CHANGE, BIND, APPEND, EXIT] = [0, 1, 2, 3, 4];
const [PLAIN, ANSWER, DEAD_END, UNFINISHED] = [0, 1, 2, 3];

function columnsOf(rows, names) {
  const count = rows.length / names.length;
  const table = { count };
  names.forEach((name, column) => {
    table[name] = new Int32Array(count).map((_, row) => rows[row * names.length + column]);
  });
  return table;
}

const nodes = columnsOf(data.nodes,
  ['parent', 'function', 'line', 'fate', 'result', 'arguments', 'changes', 'answer', 'addition']);
const events = columnsOf(data.events, ['kind', 'line', 'variable', 'value']);

const values = [];
for (const [base, start, end, middle] of data.values) {
  const old = values[base] ?? '';
  values.push(old.slice(0, start) + middle + old.slice(old.length - end));
}

// A subtree is the run of `size` nodes that starts at its root.
nodes.size = new Int32Array(nodes.count).fill(1);
nodes.depth = new Int32Array(nodes.count);
nodes.hasAnswer = new Uint8Array(nodes.count);
for (let node = nodes.count - 1; node >= 0; --node) {
  const parent = nodes.parent[node];
  if (nodes.fate[node] === ANSWER) nodes.hasAnswer[node] = 1;
  if (parent < 0) continue;
  nodes.size[parent] += nodes.size[node];
  nodes.hasAnswer[parent] |= nodes.hasAnswer[node];
}
nodes.parent.forEach((parent, node) => { if (parent >= 0) nodes.depth[node] = nodes.depth[parent] + 1; });

// A step is a call with its arguments, the changes of one line, an answer or a return.
const steps = { first: [], last: [], node: [] };
const assignments = data.variables.map(() => []);  // For each variable, the events that set it.
nodes.callStep = new Int32Array(nodes.count);
nodes.exitStep = new Int32Array(nodes.count).fill(-1);
for (let event = 0, open = -1, called = 0; event < events.count; ++event) {
  const kind = events.kind[event];
  const previous = steps.first.length - 1;
  const opener = steps.first[previous];
  if (kind === CHANGE || kind === BIND) assignments[events.variable[event]].push(event);
  const continues = kind === BIND ? events.kind[opener] === CALL
    : kind === CHANGE && events.kind[opener] === CHANGE && events.line[opener] === events.line[event];
  if (continues) steps.last[previous] = event;
  if (continues || kind === BIND) continue;
  if (kind === CALL) nodes.callStep[open = called++] = previous + 1;
  steps.first.push(event);
  steps.last.push(event);
  steps.node.push(open);
  if (kind === EXIT) {
    nodes.exitStep[open] = previous + 1;
    open = nodes.parent[open];
  }
}
steps.count = steps.first.length;

// The text of a variable just after an event; undefined if it had none yet.
function valueAfter(variable, event) {
  const list = assignments[variable];
  let low = 0;
  for (let high = list.length; low < high;) {
    const middle = (low + high) >> 1;
    if (list[middle] <= event) low = middle + 1; else high = middle;
  }
  return values[events.value[list[low - 1]]];
}

const valueAtCall = (variable, node) => valueAfter(variable, steps.last[nodes.callStep[node]]);
const phrase = (column, node) => data.phrases[nodes[column][node]];
const functionOf = (node) => data.functions[nodes.function[node]];
const callText = (node) => `${functionOf(node).name}(${phrase('arguments', node)})`;
