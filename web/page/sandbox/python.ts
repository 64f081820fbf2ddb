// Python on Pyodide: one interpreter, with fresh globals for each board.

import type * as Pyodide from "pyodide";

import recorder from "../../../src/app/host/recorder/recorder.py";
import harness from "./harness.py";
import { Recording } from "./run.ts";
import type { Sandbox } from "./run.ts";

const WATCH_MILLIS = 500;
const SIGINT = 2;
/** Python looks for a signal far more often than the clock is worth reading. */
const LOOKS_FOR_EACH_READING = 32;

export async function python(name: string, code: string): Promise<Sandbox> {
  const folder = new URL("pyodide/", import.meta.url).href;
  const { loadPyodide } = (await import(`${folder}pyodide.mjs`)) as typeof Pyodide;
  const pyodide = await loadPyodide({ indexURL: folder, env: { PYTHONHASHSEED: "0" } });
  let [recording, unread, isMuted, looks] = [new Recording(), new Uint8Array(), false, 0];
  let stopAt = Infinity;

  const reader = (take: (text: string) => void): { write(bytes: Uint8Array): number } => {
    const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
    return {
      write(bytes) {
        take(decoder.decode(bytes, { stream: true }));
        return bytes.length;
      },
    };
  };
  pyodide.setStdout(reader((text) => isMuted || recording.print(text)));
  pyodide.setStderr(reader((text) => recording.complain(text)));
  pyodide.setStdin({
    read(buffer) {
      const part = unread.subarray(0, buffer.length);
      buffer.set(part);
      unread = unread.subarray(part.length);
      return part.length;
    },
  });
  // Python reads cell 0 of this to hear of signals. A getter needs no second thread to set it.
  const signals = {
    get 0(): number {
      if (++looks % LOOKS_FOR_EACH_READING > 0 || stopAt === Infinity) return 0;
      if (recording.millis < stopAt && !recording.isFlooded) return 0;
      stopAt = Infinity;
      return SIGINT;
    },
    set 0(_heard: number) {
      // There is nothing to clear.
    },
  };
  pyodide.setInterruptBuffer(signals as unknown as Int32Array);

  pyodide.FS.writeFile("recorder.py", recorder);
  pyodide.runPython(harness);
  const prepare = pyodide.globals.get("prepare") as (
    name: string,
    code: string,
  ) => string | undefined;
  const run = pyodide.globals.get("run") as (
    board: string,
    isRecorded: boolean,
  ) => string | undefined;
  return {
    syntaxError: prepare(name, code) ?? null,
    run(input, limit, mode) {
      const isWatched = mode === "Watched";
      [recording, unread, isMuted] = [new Recording(), new TextEncoder().encode(input), isWatched];
      stopAt = isWatched ? WATCH_MILLIS : limit;
      try {
        const traceback = run(input, mode === "Recorded");
        const wasStopped = stopAt === Infinity;
        if (wasStopped && isWatched) recording.complain("Timeout (0.5 s)\n");
        if (isWatched || !wasStopped) recording.complain(traceback ?? "");
        return recording.end(traceback !== undefined, limit);
      } catch (error) {
        recording.complain(String(error));
        return { ...recording.end(true, limit), hasBrokenRuntime: true };
      } finally {
        stopAt = Infinity;
      }
    },
  };
}
