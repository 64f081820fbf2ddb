// Runs a solution again for each request, as a fresh module. See mod.rs for the protocol.
"use strict";

const { Console } = require("console");
const fs = require("fs");
const { createRequire } = require("module");
const { dirname, resolve } = require("path");
const { Readable, Writable } = require("stream");
const { pathToFileURL } = require("url");
const vm = require("vm");

const MOST_OUTPUT = 1 << 20;
const EXIT = Symbol("process.exit");

process.argv.splice(1, 1);
const file = resolve(process.argv[1]);
const parameters = ["exports", "require", "module", "__filename", "__dirname"];
const solution = file.endsWith(".mjs")
  ? null
  : vm.compileFunction(fs.readFileSync(file, "utf8").replace(/^#!/, "//"), parameters);
const requireBeside = createRequire(file);
const ownGlobals = new Set(Object.keys(globalThis));
const exit = process.exit.bind(process);

let runs = 0;
let output = "";
let hasEnded = false;
let started = process.cpuUsage();

/**
 * Makes a stream of `process` anew, at its first use.
 * @param {string} name
 * @param {() => object} make
 */
function renew(name, make) {
  /** @type {object | undefined} */
  let stream;
  Object.defineProperty(process, name, { configurable: true, get: () => (stream ??= make()) });
}

/** @param {(text: string) => void} take */
function sink(take) {
  return new Writable({
    decodeStrings: false,
    write(chunk, _encoding, done) {
      take(String(chunk));
      done();
    },
  });
}

/** @param {string} text */
function print(text) {
  output += hasEnded ? "" : text;
  if (output.length > MOST_OUTPUT) exit(1);
}

function board() {
  const stream = new Readable({
    read() {
      this.push(fs.readFileSync(0));
      this.push(null);
    },
  });
  return Object.assign(stream, { fd: 0 });
}

/** @param {unknown} error */
function end(error) {
  if (error !== EXIT && !hasEnded) process.exitCode = 1;
  hasEnded = true;
}

function run() {
  started = process.cpuUsage();
  renew("stdin", board);
  renew("stdout", () => Object.assign(sink(print), { fd: 1 }));
  renew("stderr", () => sink(() => {}));
  globalThis.console = new Console(process.stdout, process.stderr);
  if (!solution) return void import(`${pathToFileURL(file)}?${runs}`).catch(end);
  const module = { exports: {} };
  Object.defineProperty(requireBeside, "main", { value: module, configurable: true });
  solution.call(module.exports, module.exports, requireBeside, module, file, dirname(file));
}

function report() {
  if (!hasEnded) process.emit("exit", 0);
  const { user, system } = process.cpuUsage(started);
  fs.writeFileSync(1, `${output}\0tiltpop ${process.exitCode ?? 0} ${user + system}\n`);
  process.removeAllListeners("exit");
  for (const name of Object.keys(globalThis)) {
    if (!ownGlobals.has(name)) Reflect.deleteProperty(globalThis, name);
  }
  [output, hasEnded, process.exitCode] = ["", false, 0];
}

process.exit = (status) => {
  if (!hasEnded) process.exitCode = status ?? process.exitCode;
  hasEnded = true;
  throw EXIT;
};
process.on("uncaughtException", end);
// Node says this whenever nothing is left to do, which is when the solution would have ended.
process.on("beforeExit", () => {
  if (runs++ > 0) report();
  if (fs.readSync(2, Buffer.alloc(1)) === 1) setImmediate(run);
});
