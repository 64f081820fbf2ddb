//! Finds the real compiler or interpreter behind what is on `PATH`. A version manager's wrapper
//! needs the caller's environment, and would slow every run.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use super::{Language, Launch};
use crate::app::host::environment::Environment;
use crate::app::message::message;

const FIND_PYTHON: &str = include_str!("find_python.py");

pub(super) struct Tool {
    pub path: PathBuf,
    /// Where its own files are, if it is started by another path.
    pub installed: Option<PathBuf>,
    /// As it runs it: a `.py` file may meet PyPy.
    pub language: Language,
}

pub(super) fn locate(language: Language, scratch: &Path) -> Result<Tool> {
    let mut tools = language.tools()?;
    let ask = |tool: &Path, arguments: &[&str]| {
        let launch = Launch { environment: Environment::Callers, ..Launch::new(tool, arguments) };
        launch.run_tool(scratch, None).ok()
    };
    let in_bin =
        |home: &str, name| which::which(Path::new(home.trim()).join("bin").join(name)).ok();
    let real = match language {
        // On Windows, `python3` is often a stub that only opens the store.
        Language::Python | Language::PyPy => {
            let found =
                tools.iter().find_map(|tool| ask(tool, &["-I", "-Xutf8", "-c", FIND_PYTHON]));
            let said = found.map(|run| run.output).unwrap_or_default();
            let [name, installed, path] = said.split('\0').collect::<Vec<_>>()[..] else {
                bail!(message!("no-python"))
            };
            let language = if name == "pypy" { Language::PyPy } else { Language::Python };
            return Ok(Tool { path: path.into(), installed: Some(installed.into()), language });
        }
        Language::JavaScript => ask(&tools[0], &["-p", "process.execPath"])
            .and_then(|run| which::which(run.output.trim()).ok()),
        Language::Rust => {
            ask(&tools[0], &["--print", "sysroot"]).and_then(|run| in_bin(&run.output, "rustc"))
        }
        Language::Java => {
            ask(&tools[0], &["-J-XshowSettings:properties", "-J-version"]).and_then(|run| {
                in_bin(run.errors.split_once(" java.home = ")?.1.lines().next()?, "javac")
            })
        }
        Language::C | Language::Cpp | Language::Unknown => None,
    };
    Ok(Tool { path: real.unwrap_or_else(|| tools.swap_remove(0)), installed: None, language })
}
