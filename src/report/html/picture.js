// An input as a graph, a grid or bars.

import { figure, html, svg } from "./dom.js";
import { WORDS, say } from "./words.js";

/** @import {Bars, Graph, Grid, Picture} from "./data.js" */
/** @typedef {{x: number, y: number}} Point */

const RADIUS = 15;
const GAP = 64;
const MARGIN = 46;

/** @param {Picture} picture */
export function drawPicture(picture) {
  if (picture.kind === "graph") return drawGraph(picture);
  return figure(picture.name, picture.kind === "grid" ? drawGrid(picture) : drawBars(picture));
}

/**
 * By levels from the first vertex, or null unless the edges make a tree.
 * @param {Graph} graph
 */
function placeAsTree({ first, last, edges }) {
  /** @type {Map<number, Point>} */
  const places = new Map();
  const seen = new Set([first]);
  let leaves = 0;
  /** @type {(vertex: number, depth: number) => number} */
  const place = (vertex, depth) => {
    const ends = edges.flatMap(([a, b]) => (a === vertex ? [b] : b === vertex ? [a] : []));
    const children = ends.filter((end) => !seen.has(end) && seen.add(end));
    const below = children.map((child) => place(child, depth + 1));
    const x = below.length > 0 ? (below[0] + below[below.length - 1]) / 2 : GAP * leaves++;
    places.set(vertex, { x, y: GAP * depth });
    return x;
  };
  place(first, 0);
  return edges.length === last - first && seen.size === edges.length + 1 ? places : null;
}

/** @param {Graph} graph */
function placeInCircle({ first, last }) {
  const count = last - first + 1;
  const radius = count > 1 ? Math.max(GAP, (count * GAP) / 5) : 0;
  /** @type {Map<number, Point>} */
  const places = new Map();
  for (let at = 0; at < count; at++) {
    const angle = (2 * Math.PI * at) / count;
    places.set(first + at, { x: radius * (1 - Math.cos(angle)), y: radius * (1 - Math.sin(angle)) });
  }
  return places;
}

/** @type {(from: Point, to: Point, distance: number) => Point} */
function toward(from, to, distance) {
  const share = distance / Math.hypot(to.x - from.x, to.y - from.y);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/**
 * Edges between the same vertices bend further and further.
 * @type {(from: Point, to: Point, label: string, bend: number) => Element[]}
 */
function drawEdge(from, to, label, bend) {
  if (from === to) {
    const top = from.y - RADIUS - 14;
    const loop = svg("circle", { class: "edge", cx: from.x, cy: top + 6, r: 11 });
    return [loop, svg("text", { class: "label", x: from.x + 22, y: top }, label)];
  }
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  /** @type {(distance: number) => Point} */
  const aside = (distance) => ({
    x: (from.x + to.x) / 2 + ((to.y - from.y) / length) * distance,
    y: (from.y + to.y) / 2 - ((to.x - from.x) / length) * distance,
  });
  const control = aside(bend);
  const end = toward(to, control, RADIUS + 1);
  const path = `M${from.x} ${from.y}Q${control.x} ${control.y} ${end.x} ${end.y}`;
  return [
    svg("path", { class: "edge", d: path, "marker-end": "url(#arrow)" }),
    svg("text", { class: "label", ...aside(bend / 2) }, label),
  ];
}

/** @param {Graph} graph */
function drawGraph(graph) {
  const tree = placeAsTree(graph);
  const places = tree ?? placeInCircle(graph);
  const edges = graph.edges.flatMap(([a, b, label], at) => {
    const [from, to] = [places.get(a), places.get(b)];
    const earlier = graph.edges.slice(0, at).filter((edge) => edge[0] === a && edge[1] === b).length;
    return from && to ? drawEdge(from, to, label, tree ? 0 : 22 + 34 * earlier) : [];
  });
  const vertices = [...places].flatMap(([vertex, { x, y }]) => [
    svg("circle", { class: "vertex", cx: x, cy: y, r: RADIUS }),
    svg("text", { x, y }, String(vertex)),
  ]);
  const xs = [...places.values()].map((place) => place.x);
  const ys = [...places.values()].map((place) => place.y);
  const [left, top] = [Math.min(...xs) - MARGIN, Math.min(...ys) - MARGIN];
  const [width, height] = [Math.max(...xs) + MARGIN - left, Math.max(...ys) + MARGIN - top];
  const head = { id: "arrow", viewBox: "0 0 8 8", refX: 8, refY: 4, markerWidth: 6, markerHeight: 6, orient: "auto" };
  const arrow = svg("marker", head, svg("path", { class: "arrow", d: "M0 0L8 4L0 8z" }));
  const frame = { role: "img", "aria-label": graph.name, viewBox: `${left} ${top} ${width} ${height}`, width };
  const drawing = svg("svg", frame, arrow, ...edges, ...vertices);
  return figure(graph.name, drawing, html("p", { class: "faint" }, say(WORDS.arrows)));
}

/** @param {Grid} grid */
function drawGrid({ rows }) {
  const kinds = [...new Set(rows.flat())].sort();
  const numbers = kinds.map(Number);
  const [least, most] = [Math.min(...numbers), Math.max(...numbers)];
  /** @param {string} text */
  const cell = (text) => {
    const element = html("td", {}, text);
    // Numbers get darker as they grow, and each other mark has a hue of its own.
    if (!Number.isNaN(least)) {
      element.style.background = `hsl(210 80% 55% / ${(0.55 * (Number(text) - least)) / (most - least || 1)})`;
    } else if (text !== ".") {
      element.style.background = `hsl(${(kinds.indexOf(text) * 137 + 210) % 360} 70% 55% / 0.4)`;
    }
    return element;
  };
  const table = html("table", { class: "cells" }, ...rows.map((row) => html("tr", {}, ...row.map(cell))));
  return html("div", { class: "scrolls", tabindex: 0 }, table);
}

/** @param {Bars} bars */
function drawBars({ name, values }) {
  const HEIGHT = 110;
  const numbers = values.map(Number);
  const [least, most] = [Math.min(0, ...numbers), Math.max(0, ...numbers)];
  /** @param {number} number */
  const level = (number) => 20 + (HEIGHT * (most - number)) / (most - least || 1);
  const pitch = Math.max(28, 8 * Math.max(...values.map((text) => text.length)) + 6);
  const shapes = numbers.flatMap((number, at) => {
    const y = level(Math.max(number, 0));
    const height = Math.max(1, level(Math.min(number, 0)) - y);
    return [
      svg("rect", { class: "bar", x: at * pitch + 3, y, width: pitch - 6, height }),
      svg("text", { x: (at + 0.5) * pitch, y: y - 9 }, values[at]),
    ];
  });
  const width = pitch * values.length;
  return svg("svg", { role: "img", "aria-label": name, viewBox: `0 0 ${width} ${HEIGHT + 26}`, width }, ...shapes);
}
