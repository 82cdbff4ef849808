// Inputs and answers: boards as boards, the rest as text.
import { h } from "./dom.js";
import { withCommas } from "./format.js";

const cellsOf = (lines) => lines.map((line) => line.trim().split(/ +/));

/** Cells that differ from those of `other`, another board, are marked. */
function board({ board: lines, text }, other) {
  const rows = cellsOf(lines);
  const otherRows = other?.board && cellsOf(other.board);
  const isSudoku = rows.length === 9 && rows.every((row) => /^[1-9.]{9}$/.test(row.join("")));
  return h(isSudoku ? "table.board.sudoku" : "table.board", { role: "img", ariaLabel: text },
    rows.map((cells, row) => h("tr", cells.map((cell, column) =>
      h(otherRows && otherRows[row]?.[column] !== cell ? "td.differs" : "td", cell !== "." && cell)))));
}

export function rowsView({ count, shown }) {
  const more = count - shown.length;
  return h("div.rows", shown.map((row) => valueView(row)),
    more > 0 && h("span.muted", `and ${withCommas(more)} more`));
}

export function valueView(value, other) {
  if (value.rows) return rowsView(value.rows);
  if (value.board) return board(value, other);
  if (value.tree) return h("pre.value.tree", { role: "img", ariaLabel: value.text }, value.tree.join("\n"));
  return h("pre.value", value.text);
}

export function field(name, label, ...content) {
  return h(`div.field.${name}`, h("p.label", label), content);
}

function argumentView(argument) {
  if (!argument.board && !argument.tree) return h("pre.value", `${argument.name} = ${argument.text}`);
  return h("div.drawn", h("code", `${argument.name} =`), valueView(argument));
}

/** One call of the solution: what went in, what came out, and what it printed. */
export function callView(call, difference) {
  return h("div.fields",
    field("input", "Input", h("div.rows", call.arguments.map(argumentView))),
    difference,
    h("div.fields",
      field("expected", "Expected", valueView(call.expected)),
      call.output && field("output", "Output",
        valueView(call.output, call.verdict !== "AC" && call.expected))),
    call.printed && field("printed", "Printed", h("pre.value", call.printed)));
}
