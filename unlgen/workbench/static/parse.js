import { selectable, shape } from "./dom.js";

const GAP = 12;
const LEVEL = 18;
const WORD_HEIGHT = 36;
const ruler = document.createElement("canvas").getContext("2d");

/** Draw the tokens in a row, under an arc from each head to its dependent. */
export function parseDiagram(tokens, dependencies, rightToLeft) {
  ruler.font = `13px ${getComputedStyle(document.body).fontFamily}`;
  let right = 0;
  const places = tokens.map((token) => {
    const width = Math.max(ruler.measureText(token.form).width + 8, 46);
    right += width + GAP;
    return { x: right - (width + GAP) / 2, width };
  });
  for (const place of rightToLeft ? places : []) place.x = right - place.x;
  const arcs = stacked(dependencies, tokens.length);
  const base = (Math.max(0, ...arcs.map(({ level }) => level)) + 1) * LEVEL - 4;

  const ends = arcs.map(({ head, dependent, level, label }) => {
    const [from, to] = [places[head - 1].x, places[dependent - 1].x];
    return { from: from + 6 * Math.sign(to - from), to, top: base - level * LEVEL, label };
  });
  return shape(
    "svg",
    { width: right, height: base + WORD_HEIGHT + 2 },
    ends.map(({ from, to, top }) => {
      const bend = 8 * Math.sign(to - from);
      const line = `M${from},${base} V${top + 8} q0,-8 ${bend},-8 H${to - bend} q${bend},0 ${bend},8 V${base}`;
      return shape("path", { d: `${line} m-3,-5 l3,5 l3,-5` });
    }),
    ends.map(({ from, to, top, label }) => shape("text", { class: "small", x: (from + to) / 2, y: top - 2 }, label)),
    tokens.map((token, index) => {
      const { x, width } = places[index];
      return shape(
        "g",
        selectable(`word ${index + 1}`, [index + 1]),
        shape("rect", { x: x - width / 2, y: base + 1, width, height: WORD_HEIGHT, rx: 5 }),
        shape("text", { x, y: base + 17 }, token.form),
        shape("text", { class: "small", x, y: base + 31 }, token.upos || token.xpos),
      );
    }),
  );
}

/** Give each arc the lowest level above the shorter arcs that it spans. */
function stacked(dependencies, count) {
  const heights = new Array(count + 1).fill(0);
  const length = ({ head, dependent }) => Math.abs(head - dependent);
  return dependencies
    .toSorted((a, b) => length(a) - length(b))
    .map((arc) => {
      const start = Math.min(arc.head, arc.dependent);
      const level = Math.max(0, ...heights.slice(start, start + length(arc))) + 1;
      heights.fill(level, start, start + length(arc));
      return { ...arc, level };
    });
}
