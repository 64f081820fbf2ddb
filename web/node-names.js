// Prints the names that this Node offers a program, so that the site can tell what its stand-in
// lacks from what a learner mistyped.

import { builtinModules, createRequire } from "node:module";
import { createInterface } from "node:readline";
import { PassThrough } from "node:stream";
import { runInNewContext } from "node:vm";

/** @param {object} object */
function namesOf(object) {
  /** @type {{functions: string[], values: string[]}} */
  const names = { functions: [], values: [] };
  const isCommon = (/** @type {unknown} */ owner) =>
    [null, Object.prototype, Function.prototype].some((common) => common === owner);
  for (let owner = object; !isCommon(owner); owner = Object.getPrototypeOf(owner)) {
    for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(owner))) {
      if (!name.startsWith("_"))
        names[typeof value === "function" ? "functions" : "values"].push(name);
    }
  }
  return names;
}

const require = createRequire(import.meta.url);
const objects = {
  ...Object.fromEntries(builtinModules.map((name) => [name, require(name)])),
  globalThis,
  Buffer,
  "Buffer.prototype": Buffer.prototype,
  "process.stdin": process.stdin,
  "process.stdout": process.stdout,
  "readline.Interface": createInterface({ input: new PassThrough() }),
};
const ofLanguage = runInNewContext("Object.getOwnPropertyNames(globalThis)");
const ofNode = Object.fromEntries(
  Object.entries(objects).map(([name, one]) => [name, namesOf(one)]),
);
// A stream's own code looks whether it has these.
for (const name of ["process.stdin", "process.stdout"]) ofNode[name].values = [];
console.log(JSON.stringify({ ofLanguage, ofNode }));
