// The pond's geometry, as in pond.py: cells are counted down each column from the left.

const RADIUS = 4;
const SPAN = Array.from({ length: 2 * RADIUS + 1 }, (_, index) => index - RADIUS);

export const COLOURS = ["white", "green", "red", "blue"];
const CENTRE = 30;

// x and y are per cent of the pond, which is 9 rows high, and 9 columns and the tips of two cells wide.
export const CELLS = SPAN.flatMap((q) =>
  SPAN.filter((r) => Math.abs(q + r) <= RADIUS).map((r, row) => ({
    q,
    r,
    name: `${"abcdefghi"[q + RADIUS]}${row + 1}`,
    x: 50 + (100 * q) / (28 / 3),
    y: 50 + (100 * (r + q / 2)) / 9,
  })),
);

export const CORNERS = ["a1", "e1", "i1", "i5", "e9", "a5"].map((name) => CELLS.find((cell) => cell.name === name));

/** The seat whose duck is on a cell, or -1. */
export function owner(view, cell) {
  return "wgrb".indexOf(view.pond[cell]);
}

function distance(cell, other) {
  const [q, r] = [CELLS[cell].q - CELLS[other].q, CELLS[cell].r - CELLS[other].r];
  return Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r));
}

/** Whether two cells are neighbours, or the same. */
export function touch(cell, other) {
  return distance(cell, other) <= 1;
}

/** Whether a swim, from its start to its end, goes over a cell. */
export function passes([start, end], cell) {
  return distance(start, cell) + distance(cell, end) === distance(start, end);
}

export function afterSwims(pond, swims) {
  const cells = [...pond];
  for (const [start, end] of swims) [cells[start], cells[end]] = [".", pond[start]];
  return cells.join("");
}

/** Every duck keeps an eye on the crumb. */
export function looksLeft(cell, crumb) {
  const [column, crumbColumn] = [CELLS[cell].q, CELLS[crumb ?? CENTRE].q];
  return column > crumbColumn || (column === crumbColumn && column > 0);
}

export function placed(cell) {
  return { "--x": `${CELLS[cell].x}%`, "--y": `${CELLS[cell].y}%` };
}
