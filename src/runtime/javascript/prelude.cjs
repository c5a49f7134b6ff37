// Gives a solution the names that LeetCode gives it. A library that is not here is never the solution's fault.
'use strict';
const { ListNode, TreeNode, giveUp } = require('./harness.cjs');

const QUEUES = ['PriorityQueue', 'MinPriorityQueue', 'MaxPriorityQueue', 'Queue', 'Deque', 'Heap', 'MinHeap', 'MaxHeap'];

/**
 * The functions of lodash that solutions use most, for lists of plain values.
 * @type {Record<string, (...all: any[]) => unknown>}
 */
const COMMON = {
    sum: (list) => list.reduce((/** @type {number} */ a, /** @type {number} */ b) => a + b, 0),
    max: (list) => (list.length ? list.reduce((/** @type {number} */ a, /** @type {number} */ b) => (b > a ? b : a)) : undefined),
    min: (list) => (list.length ? list.reduce((/** @type {number} */ a, /** @type {number} */ b) => (b < a ? b : a)) : undefined),
    last: (list) => list[list.length - 1],
    uniq: (list) => [...new Set(list)],
    flatten: (list) => list.flat(),
    isEqual: require('util').isDeepStrictEqual,
    cloneDeep: (value) => require('v8').deserialize(require('v8').serialize(value)),
};

function lodash() {
    try {
        return module.require('lodash');
    } catch {
        return new Proxy(COMMON, { get: (known, name) => known[String(name)] ?? giveUp(`missing lodash's _.${String(name)}`) });
    }
}

/**
 * A solution may also use the name for a variable that it never declares.
 * @param {string} name
 * @param {() => unknown} get
 */
function offer(name, get) {
    const set = (/** @type {unknown} */ value) => Object.defineProperty(globalThis, name, { value, writable: true });
    Object.defineProperty(globalThis, name, { get, set, configurable: true });
}

/** @type {unknown} */
let library;
offer('_', () => (library ??= lodash()));
QUEUES.forEach((name) => offer(name, () => giveUp(`missing datastructures-js's ${name}`)));
Object.assign(globalThis, { ListNode, TreeNode });
