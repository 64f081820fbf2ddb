// Writes the whole site to dist/. With --serve, it then serves that on this machine.

import { execFileSync } from "node:child_process";
import { cpSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";

import * as esbuild from "esbuild";

import { buildWasm, makeSuspendable } from "./wasm.js";

const PYODIDE_FILES = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "pyodide-lock.json",
  "python_stdlib.zip",
];

/**
 * Streams must keep to the event loop of the program that uses them.
 * @type {esbuild.Plugin}
 */
const ownNextTick = {
  name: "own-next-tick",
  setup: (build) =>
    build.onResolve({ filter: /^process\/$/ }, () => ({
      path: resolve("page/sandbox/node/loop.ts"),
    })),
};
const MODULES = ["first", "rest", "judge"];

buildWasm(
  "--bins",
  MODULES.map((name) => `${name}.wasm`),
);
makeSuspendable("glue/judge_bg.wasm");
writeFileSync("glue/node-names.json", execFileSync("node", ["--no-warnings", "node-names.js"]));
rmSync("dist", { recursive: true, force: true });
for (const name of MODULES) cpSync(`glue/${name}_bg.wasm`, `dist/${name}.wasm`);
cpSync("page/index.html", "dist/index.html");
cpSync("page/icon.svg", "dist/icon.svg");
for (const name of PYODIDE_FILES) cpSync(`node_modules/pyodide/${name}`, `dist/pyodide/${name}`);
const bundler = await esbuild.context({
  entryPoints: {
    main: "page/main.ts",
    style: "page/style.css",
    search: "page/explore/search.ts",
    judge: "page/judge/worker.ts",
    python: "page/sandbox/python.ts",
    javascript: "page/sandbox/javascript.ts",
  },
  loader: { ".py": "text" },
  plugins: [ownNextTick],
  splitting: true,
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  outdir: "dist",
});
await bundler.rebuild();

if (process.argv.includes("--serve")) {
  const { port } = await bundler.serve({ servedir: "dist", host: "127.0.0.1" });
  console.log(`Open http://127.0.0.1:${String(port)}/ (Ctrl-C stops it)`);
} else {
  await bundler.dispose();
}
