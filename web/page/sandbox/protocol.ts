// What the referee and a sandbox tell each other. A sandbox is a worker that runs one program.

export interface Program {
  name: string;
  code: string;
}

/** As `Order` in `src/check.rs`, with the referee's own addition. */
export interface Order {
  input: string;
  mode: "Fresh" | "Warm" | "Watched" | "Recorded";
  millis: number;
  bytes: number;
  is_first: boolean;
  /** Whether any file that is read and is not there holds the board. */
  givesFile: boolean;
}

export interface Ran {
  ending: "ended" | "out-of-time" | "flooded";
  status: number;
  output: string;
  errors: string;
  millis: number;
  written_file?: string;
  /** It looked for a file that is not there, and never read its input. */
  isBlind?: boolean;
}

/** Why a browser cannot give the command line's verdict. */
export interface Lack {
  kind: "feature" | "depth" | "memory" | "threads" | "unsteady";
  what?: string;
}

export type Told =
  { syntaxError: string | null } | { ran: Ran } | { lack: Lack } | { doubt: Doubt };

/** What this run did that makes some endings uncertain. */
export type Doubt = "threads" | "memory";

/** A stack names a script by this, since a file's own name may have spaces. */
export const SCRIPT_LABEL = "tiltpop-solution";
