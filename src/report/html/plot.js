// Time against size, for a program and for the reference.

import { html, svg } from "./dom.js";
import { WORDS, say } from "./words.js";

/** @import {Plot} from "./data.js" */

const BOX = { left: 48, right: 400, top: 28, bottom: 200 };

/** @param {Plot} plot */
export function drawPlot({ size, timings, cutoff }) {
  const firstCut = timings.findIndex(([, own]) => own === null);
  const shown = firstCut < 0 ? timings : timings.slice(0, firstCut + 1);
  const largest = shown[shown.length - 1][0];
  const longest = Math.max(cutoff, ...shown.flatMap(([, own, reference]) => [own ?? 0, reference]));
  /** @param {number} value */
  const x = (value) => BOX.left + ((BOX.right - BOX.left) * value) / largest;
  /** @param {number} seconds */
  const y = (seconds) => BOX.bottom - ((BOX.bottom - BOX.top) * seconds) / longest;
  /** @type {(kind: string, points: number[][]) => Element[]} */
  const series = (kind, points) => [
    svg("polyline", { class: kind, points: points.map(([at, seconds]) => `${x(at)},${y(seconds)}`).join(" ") }),
    ...points.map(([at, seconds]) => svg("circle", { class: kind, cx: x(at), cy: y(seconds), r: 2.5 })),
  ];
  const ticks = [0, 0.5, 1].flatMap((share) => [
    svg("text", { x: x(share * largest), y: BOX.bottom + 14 }, Math.round(share * largest).toLocaleString("en")),
    svg("text", { x: BOX.left - 22, y: y(share * longest) }, (share * longest).toFixed(2)),
  ]);
  const drawing = svg(
    "svg",
    { role: "img", "aria-label": `${say(WORDS.seconds)} / ${size}`, viewBox: "0 0 450 240", width: 450 },
    svg("path", { class: "edge", d: `M${BOX.left} ${BOX.top}V${BOX.bottom}H${BOX.right}` }),
    ...ticks,
    svg("text", { x: BOX.left - 18, y: 8 }, say(WORDS.seconds)),
    svg("text", { x: (BOX.left + BOX.right) / 2, y: BOX.bottom + 32 }, size),
    ...series("reference", shown.map(([at, , reference]) => [at, reference])),
    // A run that was stopped is no point of the curve, which it would flatten.
    ...series("own", shown.flatMap(([at, own]) => (own === null ? [] : [[at, own]]))),
    ...series("own", firstCut < 0 ? [] : [[largest, cutoff]]),
    firstCut >= 0 && svg("text", { x: BOX.right, y: y(cutoff) - 12 }, `↑ ${say(WORDS.cutOff)}`),
  );
  const legend = [
    html("span", { class: "bad" }, `━ ${say(WORDS.yours)} `),
    html("span", { class: "good" }, `┅ ${say(WORDS.reference)}`),
  ];
  return html("figure", { class: "plot" }, drawing, html("figcaption", {}, ...legend));
}
