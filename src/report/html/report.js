// The document's sections.

import { figure, html, listing } from "./dom.js";
import { drawPicture } from "./picture.js";
import { drawPlot } from "./plot.js";
import { WORDS, say } from "./words.js";

/** @import {Item, Output, Section, Words} from "./data.js" */

/** @type {(section: Section, source: string[]) => HTMLElement} */
export function showSection({ part, heading, items }, source) {
  const shown = items.map((item) => showItem(item, source));
  return html("section", { class: part }, heading && html("h2", {}, say(heading)), ...shown);
}

/**
 * Backticks mark literal input or output.
 * @param {Words} words
 */
function prose(words) {
  const pieces = say(words).split("`");
  if (pieces.length % 2 === 0) return [say(words)];
  return pieces.map((piece, at) => (at % 2 === 1 ? html("code", {}, piece) : piece));
}

/** @type {(title: Words, output: Output) => HTMLElement} */
function showOutput(title, [before, token, after]) {
  const mark = token !== null && html("mark", {}, token || say(WORDS.nothing));
  return figure(say(title), listing(before, mark, after));
}

/** @param {Words[][]} rows */
function showTable(rows) {
  const shown = rows.map((row, at) => {
    const cells = row.map((words) => html(at === 0 ? "th" : "td", {}, say(words)));
    return html("tr", {}, ...cells, row.length === 0 && html("td", {}, "…"));
  });
  return html("div", { class: "scrolls", tabindex: 0 }, html("table", { class: "plain" }, ...shown));
}

/** @type {(item: Item, source: string[]) => HTMLElement} */
function showItem(item, source) {
  /** @param {(HTMLElement | null)[]} columns */
  const sideBySide = (...columns) => html("div", { class: "side-by-side" }, ...columns);
  switch (item.kind) {
    case "sentence":
      return html("p", {}, ...prose(item.text));
    case "log":
      return listing(say(item.text));
    case "verdict":
      // The title has its words.
      return html("p", { class: item.tone }, item.detail && say(item.detail));
    case "table":
      return showTable(item.rows);
    case "input":
      return sideBySide(figure(say(WORDS.input), listing(item.text)), ...item.pictures.map(drawPicture));
    case "outputs":
      return sideBySide(item.expected && showOutput(WORDS.expected, item.expected), showOutput(WORDS.actual, item.actual));
    case "nearest":
      return sideBySide(figure(say(WORDS.fails), listing(item.failing)), figure(say(WORDS.passes), listing(item.passing)));
    case "group":
      return html("div", {}, ...item.items.map((inner) => showItem(inner, source)));
    case "finding":
      return html(
        "div",
        { class: "finding" },
        html("p", {}, ...prose(item.text)),
        item.line !== null && listing(html("b", {}, `${item.line}  `), source[item.line - 1]?.trim()),
        (item.plot || item.items.length > 0) &&
          sideBySide(item.plot && drawPlot(item.plot), ...item.items.map((inner) => showItem(inner, source))),
        item.hint && html("p", {}, "→ ", ...prose(item.hint)),
      );
  }
}
