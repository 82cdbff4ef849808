// Values that are better seen as rows of cells.
const LARGEST_SIDE = 32;

function cellText(cell) {
  if (typeof cell === 'boolean') return cell ? '1' : '0';
  return typeof cell === 'object' ? null : String(cell);
}

function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;  // A set, a map or a struct.
  }
}

// The cells of a rectangular table, or null. Strings are its rows only if they make a square.
function gridOf(text) {
  const list = /^\[["[]/.test(text) ? parsed(text) : null;
  if (!list || list.length > LARGEST_SIDE) return null;
  const isSquare = data.hasBoardsOfStrings && list.every((row) => row?.length === list.length);
  const rows = list.map((row) => {
    if (typeof row === 'string') return isSquare && row.length > 1 ? [...row] : [];
    return Array.isArray(row) ? row.map(cellText) : [];
  });
  const width = rows[0].length;
  const fits = (row) => row.length === width && !row.includes(null);
  return width > 0 && width <= LARGEST_SIDE && rows.every(fits) ? rows : null;
}

// A list of flags as one row of cells, or null.
function flagsOf(text) {
  const list = /^\[(true|false)/.test(text) ? parsed(text) : null;
  return list && list.length <= LARGEST_SIDE ? [list.map(cellText)] : null;
}

const isBlank = (cell) => cell === '.' || cell === '0' || cell === ' ';
const differs = (rows, old, row, column) => old?.[row]?.[column] !== undefined &&
  old[row][column] !== rows[row][column];

// The value as a table, with the cells that differ from `oldText` marked, or else as text.
function valueElement(text, oldText = text) {
  const rows = gridOf(text) ?? flagsOf(text);
  if (!rows) return element('span', '', text.length > 1000 ? `${text.slice(0, 1000)}...` : text);
  const old = gridOf(oldText) ?? flagsOf(oldText);
  const isSudoku = rows.length === 9 && rows[0].length === 9 && /"[1-9]"/.test(text);
  return element('table', isSudoku ? 'board boxed' : 'board', ...rows.map((cells, row) =>
    element('tr', '', ...cells.map((cell, column) => {
      const look = differs(rows, old, row, column) ? 'changed' : isBlank(cell) ? 'blank' : '';
      return element('td', look, cell);
    }))));
}

// The variable that is drawn inside each node: the first small board that changes. Else -1.
const boardVariable = !data.hasBoards ? -1 : assignments.findIndex((list) => {
  if (list.length < 2) return false;
  const [first, last] = [list[0], list.at(-1)].map((event) => gridOf(values[events.value[event]]));
  return first && last && first.length === last.length && Math.max(first.length, first[0].length) <= 12;
});

function boardAtCall(node) {
  const isSeen = node >= 0 && functionOf(node).variables.includes(boardVariable);
  return isSeen ? gridOf(valueAtCall(boardVariable, node)) : null;
}
