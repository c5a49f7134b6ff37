// Uses the page as a reader would, and notes what it shows; see page.rs.

const one = (selector) => document.querySelector(selector);
const texts = (selector) => [...document.querySelectorAll(selector)].map((it) => it.textContent);
const press = (key) => document.dispatchEvent(new KeyboardEvent("keydown", { key, code: key }));
const line = () => Number(one("[aria-current] .number").textContent);
const valueOf = (name) => [...document.querySelectorAll("dt")].find((it) => it.textContent === name).nextSibling;
const cells = (name) => [...valueOf(name).querySelectorAll(".value")];
const state = () => one("#stack").innerHTML + one(".panes pre").innerHTML;

const result = { marks: texts("mark"), vertices: texts(".vertex + text"), source: texts(".line code") };
const forwards = [state()];
for (let step = Number(one("input").max); step > 0; step--) {
  press("ArrowRight");
  forwards.push(state());
}
result.isReversible = forwards.reverse().every((shown) => shown === state() && (press("ArrowLeft") || true));

one("#failure").click();
result.failure = { line: line(), output: one(".panes pre").textContent, table: cells("seen").map((it) => it.textContent) };
cells("seen")[2].click();
result.setter = { line: line(), changed: texts("#stack .changed"), calls: texts(".frame h3") };
press("ArrowLeft");
result.test = one(".outcome").textContent;

one("input").value = "0";
one("input").dispatchEvent(new Event("input"));
result.firstLine = line();
const paper = () => getComputedStyle(document.body).backgroundColor;
const before = paper();
one("#theme").click();
result.changesTheme = paper() !== before;
one("#language").click();
result.korean = one("h1").textContent;
result.fitsWidth = document.documentElement.scrollWidth <= innerWidth;
result.loaded = performance.getEntriesByType("resource").length + document.images.length;
document.body.dataset.result = JSON.stringify(result);
