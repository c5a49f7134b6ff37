// The source, and the controls that go through its run.

import { button, figure, html, listing } from "./dom.js";
import { showStack } from "./variables.js";
import { WORDS, say } from "./words.js";

/** @import {Data, Words} from "./data.js" */
/** @import {Memory} from "./memory.js" */

const MAX_OUTPUT_SHOWN = 4000;

/** @type {(data: Data, goToLine: ((line: number) => void) | null) => HTMLElement} */
export function showSource({ source, hotLines }, goToLine) {
  const percents = new Map(hotLines);
  const lines = source.map((code, at) => {
    const label = String(at + 1);
    const number = goToLine ? button({ class: "number" }, () => goToLine(at + 1), label) : html("span", { class: "number" }, label);
    const percent = percents.get(at + 1);
    const line = html("div", { class: "line" }, number, html("code", {}, code));
    if (percent) {
      line.append(html("span", { class: "share" }, `${percent}%`));
      line.style.backgroundColor = `hsl(20 100% 50% / ${0.08 + percent / 250})`;
    }
    return line;
  });
  return html("div", { class: "source", tabindex: 0 }, ...lines);
}

export class Stepper {
  /**
   * @param {Data} data
   * @param {Memory} memory
   */
  constructor(data, memory) {
    const { steps, mark, remark } = memory.run;
    this.memory = memory;
    this.source = showSource(data, (line) => this.goToLine(line));
    this.slider = html("input", { type: "range", min: 0, max: steps.length - 1, "aria-label": say(WORDS.step) });
    this.slider.addEventListener("input", () => this.goTo(Number(this.slider.value)));
    this.status = html("p", { id: "status", "aria-live": "polite" });
    this.stack = html("div", { id: "stack", tabindex: -1 });
    this.output = listing();
    this.outcome = html("span", { class: "outcome" });
    /** @type {(sign: string, name: Words, target: () => number) => HTMLElement} */
    const control = (sign, name, target) => button({ "aria-label": say(name), title: say(name) }, () => this.goTo(target()), sign);
    const controls = html(
      "div",
      { class: "controls" },
      control("|<", WORDS.first, () => 0),
      control("<", WORDS.back, () => memory.step - 1),
      control(">", WORDS.forward, () => memory.step + 1),
      control(">|", WORDS.last, () => steps.length - 1),
      this.slider,
      mark && html("button", { type: "button", id: "failure", "data-step": mark.step }, say(WORDS.goTo), say(mark.words)),
    );
    const state = html("div", {}, this.stack, figure(say(WORDS.output), this.output), this.#origin(data.source));
    this.element = html(
      "section",
      { class: "run" },
      html("h2", {}, say(WORDS.run)),
      remark && html("p", {}, say(remark)),
      controls,
      this.status,
      html("div", { class: "panes" }, this.source, state),
      html("p", { class: "faint" }, say(WORDS.keys)),
    );
    this.element.addEventListener("click", ({ target }) => {
      const link = target instanceof Element && target.closest("[data-step]");
      if (!link) return;
      // The button is about to be replaced, and the keyboard must keep its place.
      if (this.stack.contains(link)) this.stack.focus({ preventScroll: true });
      this.goTo(Number(link.getAttribute("data-step")));
      this.status.scrollIntoView({ block: "nearest" });
    });
  }

  /** @param {string[]} source */
  #origin(source) {
    const { steps, mark, origin } = this.memory.run;
    if (!mark || origin.length < 2) return null;
    const links = origin.map((at) => {
      const text = `${steps[at][0]}  ${source[steps[at][0] - 1]?.trim()}`;
      return html("li", {}, html("button", { type: "button", class: "link", "data-step": at }, text));
    });
    return figure(say(mark.heading), html("ul", { class: "origin" }, ...links));
  }

  /** @param {number} line */
  goToLine(line) {
    const { step, run } = this.memory;
    const later = run.steps.findIndex(([own], at) => own === line && at > step);
    const next = later >= 0 ? later : run.steps.findIndex(([own]) => own === line);
    if (next >= 0) this.goTo(next);
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const { step, run } = this.memory;
    /** @param {number} direction */
    const next = (direction) => {
      let at = step + direction;
      while (event.shiftKey && run.steps[at]?.[1] > run.steps[step][1]) at += direction;
      return at;
    };
    /** @type {Record<string, number | undefined>} */
    const targets = { ArrowLeft: next(-1), ArrowRight: next(1), Home: 0, End: run.steps.length - 1, KeyW: run.mark?.step };
    // The key's place is the same when Hangul is being typed.
    const target = targets[event.key] ?? targets[event.code];
    if (target === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    this.goTo(target);
    this.status.scrollIntoView({ block: "nearest" });
  }

  /** @param {number} target */
  goTo(target) {
    const { memory } = this;
    const { steps, mark } = memory.run;
    memory.goTo(Math.max(0, Math.min(steps.length - 1, target)));
    const [line, , , , more] = steps[memory.step];
    this.slider.value = String(memory.step);
    const held = more?.held !== undefined && say(more.held ? WORDS.held : WORDS.didNotHold);
    const returned = more?.returned !== undefined && `${say(WORDS.returns)} ${more.returned}`;
    const marked = mark?.step === memory.step && say(mark.words);
    this.outcome.textContent = [held, returned, marked].filter(Boolean).join(" · ");
    const place = `${say(WORDS.step)} ${memory.step + 1} / ${steps.length} · ${say(WORDS.line)} ${line}`;
    this.status.replaceChildren(place, " ", html("b", {}, this.outcome.textContent), " ", html("span", { class: "faint" }, say(WORDS.justRan)));
    this.#markLine(line);
    this.stack.replaceChildren(...showStack(memory));
    const [start, end] = [memory.outputEnds[memory.step - 1] ?? 0, memory.outputEnds[memory.step]];
    const earlier = memory.output.slice(Math.max(0, start - MAX_OUTPUT_SHOWN), start);
    const fresh = memory.output.slice(start, Math.min(end, start + MAX_OUTPUT_SHOWN));
    this.output.replaceChildren(start > MAX_OUTPUT_SHOWN ? "…" : "", earlier, html("span", { class: "changed" }, fresh));
    this.output.scrollTop = this.output.scrollHeight;
  }

  /** @param {number} line */
  #markLine(line) {
    this.source.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const row = this.source.children[line - 1];
    if (!(row instanceof HTMLElement)) return;
    row.setAttribute("aria-current", "step");
    row.append(this.outcome);
    const { scrollTop, clientHeight } = this.source;
    if (row.offsetTop < scrollTop || row.offsetTop + row.offsetHeight > scrollTop + clientHeight) {
      this.source.scrollTop = row.offsetTop - clientHeight / 2;
    }
  }
}
