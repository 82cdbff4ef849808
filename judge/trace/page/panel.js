// The heading, and the state and the source that stand beside the tree.
document.title = `${data.title}: search tree`;
byId('title').textContent = data.title;
for (const name of ['input', 'totals', 'verdict', 'message']) byId(name).textContent = data[name];
byId('verdict').className = data.isRight ? 'right' : 'wrong';

const sourceLines = data.source.split('\n').map((line) => element('div', '', line));
for (const line of sourceLines) byId('source').append(line);
for (const finding of data.findings) sourceLines[finding.line - 1]?.classList.add('faulty');

function markLine(look, number) {
  byId('source').querySelector(`.${look}`)?.classList.remove(look);
  sourceLines[number - 1]?.classList.add(look);
}

function scrollToLine(number) {
  const [source, line] = [byId('source'), sourceLines[number - 1]];
  if (!line) return;
  const offset = line.offsetTop - source.scrollTop;
  if (offset < 0 || offset > source.clientHeight - 40) source.scrollTop = line.offsetTop - source.clientHeight / 4;
}

function happeningAt(step) {
  const [event, node] = [steps.first[step], steps.node[step]];
  const line = events.line[event];
  const nameAt = (at) => data.variables[events.variable[at]].name;
  switch (events.kind[event]) {
    case CALL:
      return `${nodes.line[node] ? `Called from line ${nodes.line[node]}` : 'Called'}, at depth ` +
        `${withCommas(nodes.depth[node] + 1)}. ${changesOf(node).join(' ')}`;
    case CHANGE: {
      const names = new Set();
      for (let at = event; at <= steps.last[step]; ++at) names.add(nameAt(at));
      return `Line ${line} changes ${[...names].join(', ')}.`;
    }
    case APPEND:
      return `Line ${line} adds an answer to ${nameAt(event)}.`;
    default: {
      const result = nodes.result[node] < 0 ? '' : ` ${values[nodes.result[node]]}`;
      return `Returns${result}${nodes.fate[node] === DEAD_END ? ': a dead end' : ''}.`;
    }
  }
}

function variableElement(name, text, oldText = text) {
  return element('div', text === oldText ? 'variable' : 'variable changed',
    element('b', '', name), valueElement(text, oldText));
}

// A call is compared with its caller's start, and a change with the moment before it.
function stateAt(step) {
  const [event, node] = [steps.first[step], steps.node[step]];
  const parent = nodes.parent[node];
  const shown = [];
  if (events.kind[event] === APPEND) shown.push(variableElement('answer', values[events.value[event]]));
  for (const variable of functionOf(node).variables) {
    const text = valueAfter(variable, steps.last[step]);
    if (text === undefined) continue;
    let oldText = text;
    if (events.kind[event] === CHANGE) oldText = valueAfter(variable, event - 1);
    if (events.kind[event] === CALL && parent >= 0) oldText = valueAtCall(variable, parent);
    shown.push(variableElement(data.variables[variable].name, text, oldText));
  }
  return shown;
}

function showStep(step) {
  const [event, node] = [steps.first[step], steps.node[step]];
  byId('call').textContent = callText(node);
  byId('happening').textContent = happeningAt(step);
  byId('state').replaceChildren(...stateAt(step));
  markLine('current', events.line[event]);
  markLine('caller', events.kind[event] === CALL ? nodes.line[node] : 0);
  scrollToLine(events.line[event]);
  byId('position').textContent = `${withCommas(step + 1)} / ${withCommas(steps.count)}`;
  byId('slider').value = step;
}
