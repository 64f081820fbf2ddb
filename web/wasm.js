// Builds the Rust side, and the JavaScript glue for it in glue/.

import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";

const TARGET = "wasm32-unknown-unknown";

function hasTarget() {
  try {
    const words = ["--print", "target-libdir", "--target", TARGET];
    return existsSync(execFileSync("rustc", words, { encoding: "utf8" }).trim());
  } catch {
    return false;
  }
}

/** @param {string} words */
function cargo(words) {
  execFileSync("cargo", words.split(" "), {
    stdio: "inherit",
    env: { ...process.env, CARGO_TARGET_DIR: "target" },
  });
}

/**
 * @param {string} selection Which of cargo's targets to build.
 * @param {string[]} files What that makes, from the folder of release builds.
 */
export function buildWasm(selection, files) {
  if (!hasTarget()) {
    console.error(`This needs Rust with its WebAssembly target. Run: rustup target add ${TARGET}`);
    process.exit(2);
  }
  cargo(`build --locked --release --target ${TARGET} ${selection}`);
  for (const file of files) {
    cargo(`run --locked --package bindgen -- target/${TARGET}/release/${file} glue`);
  }
}

/**
 * Rewrites a module so that it can stop at its import `suspend`, and go on from there later.
 * @param {string} file
 */
export function makeSuspendable(file) {
  const passes = ["--asyncify", "--pass-arg=asyncify-imports@*.__wbg_suspend_*", "-O1"];
  const program = "node_modules/binaryen/bin/wasm-opt";
  execFileSync("node", [program, file, ...passes, "--output", file], { stdio: "inherit" });
}
