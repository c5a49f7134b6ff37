// A run's variables at one step. Going forward applies each write, and going back undoes it.

/** @import {Run, Value} from "./data.js" */

/**
 * A value, and the step that set it.
 * @typedef {{text: string, items: Cell[] | null, setAt: number}} Cell
 */

/** @type {(value: Value, setAt: number) => Cell} */
function cellOf(value, setAt) {
  if (typeof value === "string") return { text: value, items: null, setAt };
  return { text: "", items: value.map((item) => cellOf(item, setAt)), setAt };
}

export class Memory {
  /** The last step that has run. */
  step = -1;
  /** @type {{list: (Cell | null)[], start: number, added: number, old: (Cell | null)[]}[]} */
  #undos = [];

  /** @param {Run} run */
  constructor(run) {
    this.run = run;
    /** @type {(Cell | null)[]} By variable. */
    this.cells = run.variables.map(() => null);
    /** @type {Map<number | null, number[]>} The variables of each call, and the globals. */
    this.scopes = new Map();
    run.variables.forEach(([call], id) => {
      const scope = this.scopes.get(call) ?? [];
      scope.push(id);
      this.scopes.set(call, scope);
    });
    /** @type {number[]} For each step, the one that has made its call, or -1. */
    this.callers = [];
    /** @type {number[]} For each step, how much has been printed after it. */
    this.outputEnds = [];
    this.output = "";
    /** @type {number[]} */
    const lastAtDepth = [];
    run.steps.forEach(([, depth, , , more], at) => {
      lastAtDepth[depth] = at;
      this.callers.push(lastAtDepth[depth - 1] ?? -1);
      this.output += more?.printed ?? "";
      this.outputEnds.push(this.output.length);
    });
  }

  /** @param {number} target */
  goTo(target) {
    while (this.step < target) this.#forward();
    while (this.step > target) this.#back();
  }

  #forward() {
    const at = ++this.step;
    for (const write of this.run.steps[at][3]) {
      if (write.length === 2) {
        this.#splice(this.cells, write[0], 1, [write[1] === null ? null : cellOf(write[1], at)]);
        continue;
      }
      const [id, items, start, removed, path] = write;
      let list = this.cells[id]?.items;
      for (const index of path) list = list?.[index]?.items;
      this.#splice(list ?? [], start, removed, items.map((item) => cellOf(item, at)));
    }
  }

  /** @type {(list: (Cell | null)[], start: number, removed: number, items: (Cell | null)[]) => void} */
  #splice = (list, start, removed, items) => {
    this.#undos.push({ list, start, added: items.length, old: list.splice(start, removed, ...items) });
  };

  #back() {
    const count = this.run.steps[this.step--][3].length;
    for (const { list, start, added, old } of this.#undos.splice(this.#undos.length - count).reverse()) {
      list.splice(start, added, ...old);
    }
  }
}
