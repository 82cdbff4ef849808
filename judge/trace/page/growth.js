const sides = ['yours', 'reference'];
const timeText = (ms) => `${ms.toFixed(ms >= 100 ? 0 : ms >= 1 ? 1 : ms >= 0.1 ? 2 : 3)} ms`;

function shape(tag, attributes, ...children) {
  const made = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

// On a logarithmic scale c^n is a straight line; a polynomial bends down, and n! bends up.
function plot(title, field, tickText) {
  const [width, height, left, bottom, margin] = [520, 300, 96, 38, 12];
  const series = sides.map((side) => data[side].points.filter((point) => point[field] > 0));
  const levels = series.flat().map((point) => Math.log10(point[field]));
  if (levels.length === 0) return '';
  const low = Math.floor(Math.min(...levels));
  const high = Math.max(low + 1, Math.ceil(Math.max(...levels)));
  const [first, last] = [data.sizes[0].n, data.sizes.at(-1).n];
  const xOf = (n) => left + margin + (n - first) / Math.max(1, last - first) * (width - left - 2 * margin);
  const yOf = (level) => margin + (high - level) / (high - low) * (height - bottom - margin);
  const svg = shape('svg', { viewBox: `0 0 ${width} ${height}`, role: 'img', 'aria-label': title });
  for (let level = low; level <= high; ++level) {
    svg.append(shape('line', { x1: left, x2: width, y1: yOf(level), y2: yOf(level) }),
      shape('text', { x: left - 6, y: yOf(level) + 4, 'text-anchor': 'end' }, tickText(Number(`1e${level}`))));
  }
  let labelledUntil = 0;
  for (const { n } of data.sizes) {
    if (xOf(n) < labelledUntil) continue;
    svg.append(shape('text', { x: xOf(n), y: height - bottom + 16, 'text-anchor': 'middle' }, n));
    labelledUntil = xOf(n) + 22;
  }
  svg.append(shape('text', { x: (left + width) / 2, y: height - 4 }, 'n'));
  series.forEach((points, index) => {
    const places = points.map((point) => [xOf(point.n), yOf(Math.log10(point[field]))]);
    svg.append(shape('g', { class: sides[index] }, shape('polyline', { points: places.join(' ') }),
      ...places.map(([cx, cy], at) => shape('circle', { cx, cy, r: index ? 5 : 3 },
        shape('title', {}, `${sides[index]}, n = ${points[at].n}: ${tickText(points[at][field])}`)))));
  });
  return element('div', '', element('h2', '', title), svg);
}

function cellsOf(point) {
  if (!point) return ['-', '-', '-'].map((text) => element('td', '', text));
  return [withCommas(point.calls), withCommas(point.max_depth), timeText(point.time_ms)]
    .map((text) => element('td', point.wrong ? 'wrong' : '', text));
}

document.title = byId('title').textContent = `${data.title}: growth`;
byId('message').textContent = data.message;
byId('table').hidden = data.sizes.length === 0;
if (!data.message) {
  byId('yours').textContent = `● Your ${data.yours.summary}`;
  byId('reference').textContent = `○ The reference's ${data.reference.summary}`;
}
byId('plots').append(plot('Calls, on a logarithmic scale', 'calls', withCommas),
  plot('Time, on a logarithmic scale', 'time_ms', (ms) => `${Number(ms.toPrecision(3))} ms`));
data.sizes.forEach(({ n, input }, index) => byId('rows').append(element('tr', '', element('td', '', n),
  ...sides.flatMap((side) => cellsOf(data[side].points[index])), element('td', '', input))));
