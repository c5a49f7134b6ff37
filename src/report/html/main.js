// Puts the page together, and does so again when the language changes.

import { button, html } from "./dom.js";
import { Memory } from "./memory.js";
import { showSection } from "./report.js";
import { Stepper, showSource } from "./stepper.js";
import { WORDS, language, say } from "./words.js";

/** @import {Data} from "./data.js" */

/** @type {Data} */
const data = JSON.parse(document.getElementById("data")?.textContent ?? "");
const memory = data.run && new Memory(data.run);
const page = document.body.appendChild(html("main", {}));
/** @type {Stepper | null} */
let stepper = null;

function switchLanguage() {
  document.documentElement.lang = language() === "en" ? "ko" : "en";
  show();
  document.getElementById("language")?.focus();
}

function switchTheme() {
  const { dataset } = document.documentElement;
  const isDark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  dataset.theme = isDark ? "light" : "dark";
}

function showProgram() {
  const why = data.whyNoRun && html("p", { class: "faint" }, say(data.whyNoRun));
  return html("section", {}, html("h2", {}, say(WORDS.program)), why, showSource(data, null));
}

function show() {
  document.title = `${say(data.title)} · upsolve`;
  stepper = memory && new Stepper(data, memory);
  const switches = [button({ id: "language" }, switchLanguage, say(WORDS.otherLanguage)), button({ id: "theme" }, switchTheme, say(WORDS.theme))];
  const title = html("h1", {}, say(data.title), " ", html("span", { class: "faint" }, data.file));
  // The way to the right answer is long, and the student's own run matters more.
  const isLate = (/** @type {{part: string}} */ { part }) => ["tests", "explanation"].includes(part);
  const sections = (/** @type {boolean} */ late) => data.sections.filter((it) => isLate(it) === late).map((it) => showSection(it, data.source));
  page.replaceChildren(
    html("header", {}, title, html("nav", {}, ...switches)),
    ...sections(false),
    stepper?.element ?? (data.source.length > 0 ? showProgram() : ""),
    data.hotLines.length > 0 ? html("p", { class: "faint" }, say(WORDS.hot)) : "",
    ...sections(true),
    html("footer", { class: "faint" }, data.smallPrint.map(say).join(" ")),
  );
  if (memory) stepper?.goTo(memory.step);
}

document.documentElement.lang = data.lang;
document.addEventListener("keydown", (event) => stepper?.press(event));
show();
