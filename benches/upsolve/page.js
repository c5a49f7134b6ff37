// Times the page's opening and stepping; see page.rs.

document.body.getBoundingClientRect();
const opening = performance.now();

/** @param {string} key */
function timeOf(key) {
  const start = performance.now();
  document.dispatchEvent(new KeyboardEvent("keydown", { key }));
  document.body.getBoundingClientRect();
  return performance.now() - start;
}

const jump = timeOf("End");
const steps = Array.from({ length: 101 }, () => timeOf("ArrowLeft")).sort((a, b) => a - b);
const count = Number(document.querySelector("input")?.max) + 1;
document.body.dataset.result = JSON.stringify({ count, opening, jump, step: steps[50] });
