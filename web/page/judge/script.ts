// Makes a function of a JavaScript file, with every line where it was.

import { parse, tokTypes } from "acorn";
import type { ImportDeclaration, Program as Tree, Token } from "acorn";

import { SCRIPT_LABEL } from "../sandbox/protocol.ts";
import type { Program } from "../sandbox/protocol.ts";
import { Declined } from "./referee.ts";

const GIVEN = "exports, require, module, __filename, __dirname";
/** A module has no `require` of its own. */
const IMPORT = "tiltpop$import";

function treeOf(code: string, sourceType: "commonjs" | "module"): Tree | SyntaxError {
  const onToken: Token[] = [];
  let tree: Tree;
  try {
    tree = parse(code, { ecmaVersion: "latest", sourceType, onToken });
  } catch (error) {
    return error as SyntaxError;
  }
  const keywords = onToken.filter(({ type }) => type === tokTypes._import);
  if (keywords.length > tree.body.filter(({ type }) => type === "ImportDeclaration").length) {
    throw new Declined("feature", "import(), import.meta");
  }
  return tree;
}

function faultIn(wrapped: string): string | undefined {
  try {
    (0, eval)(wrapped);
  } catch (error) {
    return String(error);
  }
}

function asConstants({ specifiers, source }: ImportDeclaration): string {
  const module = (...names: unknown[]): string =>
    `${IMPORT}(${JSON.stringify(source.value)}, ${JSON.stringify(names)})`;
  const constants = specifiers.map((one) => {
    const part = one.type === "ImportSpecifier" ? one.imported : undefined;
    const name = part && ("name" in part ? part.name : part.value);
    const isWhole = name === undefined || name === "default";
    return `const ${one.local.name} = ${isWhole ? module() : `${module(name)}[${JSON.stringify(name)}]`};`;
  });
  return constants.join("") || `${module()};`;
}

function moduleAsFunction(code: string, tree: Tree): string {
  let [imports, rest] = ["", code];
  for (const node of tree.body.filter(({ type }) => /^(Import|Export)/.test(type))) {
    if (node.type === "ImportDeclaration") imports += asConstants(node);
    const end = ("declaration" in node && node.declaration?.start) || node.end;
    const blank = code.slice(node.start + 1, end).replace(/./g, " ");
    rest = `${rest.slice(0, node.start)};${blank}${rest.slice(end)}`;
  }
  return `(async function (_, ${IMPORT}) { "use strict"; ${imports} await (async () => { ${rest}\n})(); })`;
}

/** As on the command line, it is a module only if it is no script. */
export function asFunction({ name, code: written }: Program): string | { syntaxError: string } {
  const code = written.replace(/^#!/, "//");
  const [script, module] = [treeOf(code, "commonjs"), treeOf(code, "module")];
  const asScript = `(function (${GIVEN}) { ${code}\n})`;
  const isScript = !(script instanceof Error) && !faultIn(asScript);
  if (!isScript && module instanceof Error) {
    const reach = (error: Error): number => Object(error).pos;
    const error = script instanceof Error && reach(script) >= reach(module) ? script : module;
    const { line } = Object(error).loc;
    const lines = [`${name}:${line}`, code.split("\n")[line - 1], "", String(error), ""];
    return { syntaxError: lines.join("\n") };
  }
  const wrapped = isScript ? asScript : moduleAsFunction(code, module as Tree);
  const fault = faultIn(wrapped);
  if (fault) throw new Declined("feature", fault);
  return `${wrapped}\n//# sourceURL=${SCRIPT_LABEL}`;
}
