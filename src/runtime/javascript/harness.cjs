// Calls a function on the input's values, and prints its result; see program/harness.rs.
'use strict';
const buffer = require('buffer');
const fs = require('fs');
const process = require('process');

const FAILED = 86;
// A list or a tree with more nodes has a cycle.
const MAX_NODES = 2000000;

/** @typedef {{takes: string[], gives: string}} Method */
/** @typedef {{order: number[], methods: Record<string, Method>}} About */

/** @this {any} @param {unknown} [val] @param {unknown} [next] */
function ListNode(val = 0, next = null) {
    Object.assign(this, { val, next });
}

/** @this {any} @param {unknown} [val] @param {unknown} [left] @param {unknown} [right] */
function TreeNode(val = 0, left = null, right = null) {
    Object.assign(this, { val, left, right });
}

/** @param {string} why @returns {never} */
function giveUp(why) {
    fs.writeSync(2, `\nupsolve-harness ${why}\n`);
    return process.exit(FAILED);
}

/**
 * A whole number that no double holds becomes a BigInt.
 * @param {string} line
 */
function parsed(line) {
    if (!/\d{16}/.test(line)) return JSON.parse(line);
    const isInexact = (/** @type {string} */ token) =>
        /^-?\d+$/.test(token) && (!Number.isFinite(Number(token)) || BigInt(Number(token)) !== BigInt(token));
    const marked = line.replace(/"(?:[^"\\]|\\.)*"|-?\d[\d.eE+-]*/g, (it) => (isInexact(it) ? `{"bigint":"${it}"}` : it));
    return JSON.parse(marked, (_, value) => (value?.bigint ? BigInt(value.bigint) : value));
}

/** @param {any} value @param {string} kind @returns {any} */
function fromJson(value, kind) {
    if (!kind.includes('Node')) return value;
    if (!Array.isArray(value)) return giveUp(`unfit ${kind}`);
    if (kind.endsWith('[]')) return value.map((item) => fromJson(item, kind.slice(0, -2)));
    const nodes = value.map((item) => (item === null ? null : Reflect.construct(kind === 'ListNode' ? ListNode : TreeNode, [item])));
    let next = 1;
    for (const node of nodes.filter(Boolean)) {
        for (const field of kind === 'ListNode' ? ['next'] : ['left', 'right']) node[field] = nodes[next++] ?? null;
    }
    return nodes[0] ?? null;
}

/**
 * A list's values in order, or a tree's level by level.
 * @param {any} first
 */
function valuesOf(first) {
    const nodes = [first];
    for (const node of nodes) {
        if (nodes.length > MAX_NODES) return 'a cycle';
        if (node) nodes.push(...('next' in first ? [node.next] : [node.left, node.right]));
    }
    while (!nodes[nodes.length - 1]) nodes.pop();
    return nodes.map((node) => (node ? node.val : null));
}

/**
 * JSON.stringify refuses a BigInt, rounds the digits of a large number, and writes a typed array as an object.
 * @param {any} value
 * @param {string} kind
 * @returns {string}
 */
function toJson(value, kind) {
    if (Array.isArray(value) || ArrayBuffer.isView(value)) {
        const itemKind = kind.endsWith('[]') ? kind.slice(0, -2) : '';
        return `[${Array.from(/** @type {unknown[]} */ (value), (item) => toJson(item, itemKind)).join(',')}]`;
    }
    if (value === null || value === undefined) return kind.endsWith('Node') ? '[]' : 'null';
    if (typeof value === 'object' && 'val' in value) return toJson(valuesOf(value), '');
    return typeof value === 'bigint' || Number.isInteger(value) ? String(BigInt(value)) : JSON.stringify(value) ?? 'null';
}

/** @param {number} count @param {(values: any[]) => string} work */
function run(count, work) {
    let values;
    try {
        values = fs.readFileSync(0, 'utf8').split('\n').filter((line) => line.trim()).map(parsed);
    } catch {
        giveUp('unfit JSON');
    }
    if (values.length !== count) giveUp('unfit JSON');
    process.stdout.write = () => true;
    // The source may have tried its function out, and printed that.
    fs.ftruncateSync(1, 0);
    const result = buffer.Buffer.from(`${work(values)}\n`);
    fs.writeSync(1, result, 0, result.length, 0);
}

/** @param {(...values: unknown[]) => unknown} solution @param {About} about */
function call(solution, about) {
    const [{ takes, gives }] = Object.values(about.methods);
    run(about.order.length, (values) => {
        const all = about.order.map((line, at) => fromJson(values[line], takes[at]));
        const result = solution(...all);
        const isInPlace = gives === 'Nothing' || (gives === 'Unknown' && result === undefined && Array.isArray(all[0]));
        return isInPlace ? toJson(all[0], takes[0]) : toJson(result, gives);
    });
}

/** @param {new (...values: unknown[]) => any} Class @param {About} about */
function design(Class, about) {
    run(2, ([names, given]) => {
        /** @type {any} */
        let instance;
        const results = names.map((/** @type {string} */ name, /** @type {number} */ at) => {
            const { takes, gives } = about.methods[name] ?? giveUp(`unfit ${name}`);
            const all = takes.map((kind, place) => fromJson(given[at][place], kind));
            if (at === 0) instance = new Class(...all);
            const result = at === 0 ? null : instance[name](...all);
            return gives === 'Nothing' ? 'null' : toJson(result, gives);
        });
        return `[${results.join(',')}]`;
    });
}

module.exports = { ListNode, TreeNode, giveUp, call, design };
