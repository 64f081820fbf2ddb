//! Checks Python and JavaScript for syntax errors, and sets up their warm harnesses.

use std::path::PathBuf;

use anyhow::Result;

use super::{Builder, Launch, Program, source};
use crate::host::warm;

const CHECK_PYTHON: &str = "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";
const WATCH_PYTHON: &str = "import faulthandler, os, runpy, sys; sys.stdout = open(os.devnull, 'w'); faulthandler.dump_traceback_later(0.5, exit=True); runpy.run_path(sys.argv.pop(), run_name='__main__')";

impl Builder<'_> {
    pub(super) fn python(self) -> Result<Program> {
        let (name, text) = ("solution.py", source::without_coding_comment(self.text));
        self.write(name, &text)?;
        self.run(self.tool, ["-c", CHECK_PYTHON, name])?;
        let watched = Some(Launch::new(self.tool, ["-c", WATCH_PYTHON, name]));
        let harness = self.write("warm/harness.py", warm::PYTHON)?;
        Ok(Program { watched, ..self.script((name, text), harness) })
    }

    pub(super) fn javascript(self) -> Result<Program> {
        let check = |name| {
            self.write(name, self.text)?;
            self.run(self.tool, ["--check", name]).map(|_| name)
        };
        let name =
            check("solution.cjs").or_else(|first| check("solution.mjs").map_err(|_| first))?;
        let harness = self.write("warm/harness.cjs", warm::JAVASCRIPT)?;
        Ok(self.script((name, self.text.into()), harness))
    }

    fn script(self, script: (&'static str, String), harness: PathBuf) -> Program {
        let (runtime, name) =
            (Launch::new(self.tool, self.language.runtime_flags(self.megabytes)), script.0);
        let warm = Some(runtime.with([harness]).with([name]));
        Program { warm, script: Some(script), ..Program::new(runtime.with([name])) }
    }
}
