// Calls a function on the input's values, and prints its result; see program/harness.rs.
'use strict';
const fs = require('fs');
const process = require('process');

/**
 * JSON.stringify refuses a BigInt, and writes a typed array as an object.
 * @param {unknown} value
 * @returns {string}
 */
function written(value) {
    if (Array.isArray(value) || ArrayBuffer.isView(value)) {
        return `[${Array.from(/** @type {unknown[]} */ (value), written).join(',')}]`;
    }
    return typeof value === 'bigint' ? String(value) : JSON.stringify(value) ?? 'null';
}

/**
 * @param {(...values: unknown[]) => unknown} solution
 * @param {number[]} order
 */
module.exports = (solution, order) => {
    const lines = fs.readFileSync(0, 'utf8').split('\n').filter((line) => line.trim());
    const result = solution(...order.map((at) => JSON.parse(lines[at])));
    process.stdout.write(`\n${written(result)}\n\x1eresult\n`);
};
