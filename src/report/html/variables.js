// The call stack with each call's variables. Each value is a button that goes to the step that set it.

import { html } from "./dom.js";
import { WORDS, say } from "./words.js";

/** @import {Cell, Memory} from "./memory.js" */

/**
 * An item of a table that is too large to be followed whole.
 * @typedef {{keys: string[], cell: Cell}} SetItem
 */

const MAX_CALLS = 8;
/** So many rows and columns of a large table are shown, around the item that was set last. */
const WINDOW = 14;
/** Of the items that only fill a list up, so many are shown. */
const FILLING_SHOWN = 2;

/** @type {(cell: Cell, now: number) => HTMLElement} */
function showValue(cell, now) {
  const kind = cell.setAt === now ? "value changed" : "value";
  return html("button", { type: "button", class: kind, "data-step": cell.setAt, title: say(WORDS.setAt) }, flatText(cell));
}

/** @type {(cell: Cell) => string} */
function flatText(cell) {
  return cell.items ? `[${cell.items.map(flatText).join(", ")}]` : cell.text;
}

/**
 * An array that is made for the largest input is mostly one value that nothing has touched.
 * @type {(items: Cell[], madeAt: number) => number}
 */
function usedLength(items, madeAt) {
  const real = items.filter((item) => item.text !== "…");
  const filling = real.length > WINDOW ? flatText(real[real.length - 1]) : null;
  let length = real.length;
  while (length > 0 && real[length - 1].setAt === madeAt && flatText(real[length - 1]) === filling) length--;
  return Math.min(items.length, length + FILLING_SHOWN);
}

/** @type {(columns: string[], rows: [string, (Cell | undefined)[]][], now: number, isCut: boolean) => HTMLElement} */
function showCells(columns, rows, now, isCut) {
  const hasLabels = rows.some(([label]) => label !== "");
  const indices = [...columns, ...(isCut ? ["…"] : [])].map((index) => html("th", {}, index));
  const lines = rows.map(([label, cells]) => {
    const shown = cells.map((cell) => html("td", {}, cell && showValue(cell, now)));
    return html("tr", {}, hasLabels && html("th", {}, label), ...shown);
  });
  const header = html("tr", {}, hasLabels && html("th", {}), ...indices);
  return html("div", { class: "scrolls" }, html("table", { class: "cells" }, header, ...lines));
}

/** @type {(start: number, count: number) => string[]} */
function indices(start, count) {
  return Array.from({ length: count }, (_, at) => String(start + at));
}

/** @type {(cell: Cell, now: number) => HTMLElement} */
function showWhole(cell, now) {
  if (!cell.items?.length) return showValue(cell, now);
  const items = cell.items.slice(0, usedLength(cell.items, cell.setAt));
  const isCut = items.length < cell.items.length;
  if (!items[0].items) return showCells(indices(0, items.length), [["", items]], now, isCut);
  const rows = items.map((row) => row.items ?? [row]);
  const width = Math.max(...rows.map((row, at) => usedLength(row, items[at].setAt)));
  const isNarrowed = rows.some((row) => row.length > width);
  /** @type {[string, Cell[]][]} */
  const labelled = rows.map((row, at) => [String(at), row.slice(0, width)]);
  return showCells(indices(0, width), isCut ? [...labelled, ["…", []]] : labelled, now, isNarrowed);
}

/** @type {(items: SetItem[], now: number) => HTMLElement} */
function showSetItems(items, now) {
  const latest = items.reduce((a, b) => (b.cell.setAt > a.cell.setAt ? b : a));
  const place = latest.keys.map(Number);
  if (place.length > 2 || place.some(Number.isNaN)) {
    const recent = items.sort((a, b) => a.cell.setAt - b.cell.setAt).slice(-WINDOW);
    return showCells(recent.map((item) => item.keys.join(" ")), [["", recent.map((item) => item.cell)]], now, false);
  }
  /** @type {(item: SetItem, axis: number) => boolean} */
  const isNear = ({ keys }, axis) => Math.abs(Number(keys[axis]) - place[axis]) <= WINDOW / 2;
  const near = items.filter((item) => item.keys.length === place.length && place.every((_, axis) => isNear(item, axis)));
  const spans = place.map((_, axis) => {
    const all = near.map((item) => Number(item.keys[axis]));
    return indices(Math.min(...all), Math.max(...all) - Math.min(...all) + 1);
  });
  const byKeys = new Map(near.map((item) => [item.keys.join(), item.cell]));
  const columns = spans[spans.length - 1];
  /** @type {(row: string) => [string, (Cell | undefined)[]]} */
  const line = (row) => [row, columns.map((column) => byKeys.get(row === "" ? column : `${row},${column}`))];
  return showCells(columns, (place.length === 2 ? spans[0] : [""]).map(line), now, near.length < items.length);
}

/** @type {(memory: Memory, call: number | null) => HTMLElement[]} */
function showScope(memory, call) {
  /** @type {Map<string, {whole?: Cell, items: SetItem[]}>} */
  const variables = new Map();
  for (const id of memory.scopes.get(call) ?? []) {
    const cell = memory.cells[id];
    if (!cell) continue;
    const [name, ...keys] = memory.run.variables[id][1].split("[");
    const variable = variables.get(name) ?? { whole: undefined, items: [] };
    variables.set(name, variable);
    if (keys.length > 0) variable.items.push({ keys: keys.map((key) => key.slice(0, -1)), cell });
    else variable.whole = cell;
  }
  return [...variables].flatMap(([name, { whole, items }]) => {
    // Those from before it was made anew are gone.
    const current = items.filter((item) => item.cell.setAt >= (whole?.setAt ?? 0));
    const parts = [whole && showWhole(whole, memory.step), current.length > 0 && showSetItems(current, memory.step)];
    return [html("dt", {}, name), html("dd", {}, ...parts)];
  });
}

/** @param {Memory} memory */
export function showStack(memory) {
  const { steps } = memory.run;
  /** @type {HTMLElement[]} */
  const frames = [];
  let at = memory.step;
  for (; at >= 0 && frames.length < MAX_CALLS; at = memory.callers[at]) {
    const [line, , call] = steps[at];
    const name = steps[call]?.[4]?.name;
    const scope = showScope(memory, call);
    if (!name && scope.length === 0) continue;
    const place = html("button", { type: "button", class: "link", "data-step": at }, `${say(WORDS.line)} ${line}`);
    frames.push(html("div", { class: "frame" }, html("h3", {}, name && `${name}() · `, place), html("dl", {}, ...scope)));
  }
  if (at >= 0) frames.push(html("p", { class: "faint" }, `… ${steps[at][1] + 1} ${say(WORDS.calls)}`));
  const globals = showScope(memory, null);
  if (globals.length === 0) return frames;
  // They come after the innermost call, since a long stack would push them out of sight.
  frames.splice(1, 0, html("div", { class: "frame" }, html("h3", {}, say(WORDS.globals)), html("dl", {}, ...globals)));
  return frames;
}
