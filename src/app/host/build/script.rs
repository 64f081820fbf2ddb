//! Checks Python and JavaScript for syntax errors, and sets up their warm harnesses.

use std::path::PathBuf;

use anyhow::Result;

use super::{Builder, Launch, Program};
use crate::app::host::{recorder, warm};

const CHECK_PYTHON: &str = "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";
const WATCH_PYTHON: &str = "import faulthandler, os, runpy, sys; sys.stdout = open(os.devnull, 'w'); faulthandler.dump_traceback_later(0.5, exit=True); runpy.run_path(sys.argv.pop(), run_name='__main__')";

impl Builder<'_> {
    pub(super) fn python(self) -> Result<Program> {
        let (name, text) = (self.file_name("py"), without_coding_comment(self.text));
        self.write(&name, &text)?;
        self.run(self.tool, ["-c", CHECK_PYTHON, &name])?;
        let watched = Some(Launch::new(self.tool, ["-c", WATCH_PYTHON, &name]));
        let harness = self.write("warm/harness.py", warm::PYTHON)?;
        let hook = self.write("recorded/recorder.py", recorder::PYTHON)?;
        let recorded = Launch::new(self.tool, [hook]).with([&name]);
        let recorded = Some(self.later(|_| Ok(recorded)));
        Ok(Program { watched, recorded, ..self.script(name, without_coding_comment, harness) })
    }

    pub(super) fn javascript(self) -> Result<Program> {
        let check = |ending| {
            let name = self.file_name(ending);
            self.write(&name, self.text)?;
            self.run(self.tool, ["--check", &name]).map(|_| name)
        };
        let name = check("cjs").or_else(|first| check("mjs").map_err(|_| first))?;
        let harness = self.write("warm/harness.cjs", warm::JAVASCRIPT)?;
        Ok(self.script(name, str::to_owned, harness))
    }

    fn script(self, name: String, prepared: fn(&str) -> String, harness: PathBuf) -> Program {
        let runtime = Launch::new(self.tool, self.language.runtime_flags(self.megabytes));
        let files =
            self.helpers.iter().map(|(name, text)| (name, &**text)).chain([(&name, self.text)]);
        Program {
            warm: Some(runtime.with([harness]).with([&name])),
            scripts: files.map(|(name, text)| (name.clone(), prepared(text))).collect(),
            ..Program::new(runtime.with([&name]))
        }
    }
}

/// Python would go by a `coding:` comment, which no longer holds once the text is UTF-8.
fn without_coding_comment(text: &str) -> String {
    let is_declaration = |line: &str| line.trim_start().starts_with('#') && line.contains("coding");
    let lines = text.split_inclusive('\n').enumerate();
    lines.map(|(index, line)| if index < 2 && is_declaration(line) { "\n" } else { line }).collect()
}
