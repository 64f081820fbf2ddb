// Whatever Node has and a stand-in has not is a lack, and never the program's own error.

import names from "../../../glue/node-names.json";
import { tell } from "../recording.ts";

/** What a browser has just as Node has it, and that leaves no work behind unseen. */
const SHARED = new Set([
  ...names.ofLanguage.filter((name) => name !== "WebAssembly"),
  ...["AbortController", "TextDecoder", "TextEncoder", "URL", "atob", "btoa", "performance"],
  ...["queueMicrotask", "structuredClone"],
]);
const OF_NODE: Record<string, { functions: string[]; values: string[] } | undefined> = names.ofNode;

/** The referee ends this sandbox when it hears of it. */
export function lack(what: string): never {
  tell({ lack: { kind: "feature", what } });
  throw new Error(what);
}

export function isOfNode(module: string): boolean {
  return Object.hasOwn(OF_NODE, module);
}

/** It is lacked only when it is used, since editors add imports that nothing uses. */
export function lacked(what: string): () => never {
  const get = (own: object, part: string | symbol): unknown =>
    typeof part === "symbol" || part in own ? Reflect.get(own, part) : lack(`${what}.${part}`);
  return new Proxy<() => never>(
    function () {
      lack(what);
    },
    { get },
  );
}

export function standingIn<StandIn extends object>(owner: string, standIn: StandIn): StandIn {
  const { functions = [], values = [] } = OF_NODE[owner] ?? {};
  const part = (name: string) => lacked(`${owner}.${name}`.replace("globalThis.", ""));
  const define = (name: string, how: PropertyDescriptor) =>
    Object.defineProperty(standIn, name, { configurable: true, ...how });
  const assign = (name: string, value: unknown) => define(name, { value, writable: true });
  for (const name of functions) if (!(name in standIn)) assign(name, part(name));
  for (const name of values) {
    if (!(name in standIn)) define(name, { get: part(name), set: (value) => assign(name, value) });
  }
  return standIn;
}

/**
 * Takes away the browser's globals, such as `location`, which a program may use for its own.
 * Gives a function that takes away those that a run has added.
 */
export function dressGlobals(): () => void {
  for (let owner = globalThis; owner !== Object.prototype; owner = Object.getPrototypeOf(owner)) {
    for (const name of Object.getOwnPropertyNames(owner)) {
      if (!SHARED.has(name)) Reflect.deleteProperty(owner, name);
    }
  }
  const own = new Set(Object.getOwnPropertyNames(standingIn("globalThis", globalThis)));
  return () => {
    for (const name of Object.getOwnPropertyNames(globalThis)) {
      if (!own.has(name)) Reflect.deleteProperty(globalThis, name);
    }
  };
}
