//! Turns a user's source file or command into a program that can be run.

mod command;
mod deferred;
mod habits;
mod helpers;
mod java;
mod java_source;
mod language;
mod native;
mod script;
mod tool;
mod written;

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use regex_lite::{NoExpand, Regex};
use tempfile::tempfile_in;

pub use self::command::from_words;
use self::deferred::Deferred;
pub use self::language::Language;
pub use self::written::Written;
use super::confine::{self, Cage, Confinement, Role};
use super::environment::Environment;
use super::run::{self, Capture, Job, NO_ROOM};
use super::workspace::write_under;
use crate::app::judge::{Ending, Limits, MEGABYTE, Mode, Observation, Run, Source};
use crate::app::message::message;

const COMPILER_LIMITS: Limits =
    Limits { time: Duration::from_secs(60), memory_bytes: 4096 * MEGABYTE };

/// How to start a process.
#[derive(Clone, Default)]
pub struct Launch {
    executable: PathBuf,
    arguments: Vec<OsString>,
    environment: Environment,
    more_variables: Vec<(&'static str, OsString)>,
    /// A sanitizer's own tables make it need more memory than the program does.
    pub is_sanitized: bool,
}

impl Launch {
    fn new(
        executable: impl Into<PathBuf>,
        arguments: impl IntoIterator<Item: Into<OsString>>,
    ) -> Self {
        let arguments = arguments.into_iter().map(Into::into).collect();
        Self { executable: executable.into(), arguments, ..Self::default() }
    }

    fn with(&self, more: impl IntoIterator<Item: Into<OsString>>) -> Self {
        let mut launch = self.clone();
        launch.arguments.extend(more.into_iter().map(Into::into));
        launch
    }

    pub fn job(&self, folder: &Path, cage: Option<Cage>) -> Job {
        let mut variables = self.environment.variables(folder);
        variables.extend(self.more_variables.iter().map(|(name, it)| (name.into(), it.clone())));
        let (executable, arguments) = (self.executable.clone().into(), self.arguments.clone());
        Job { executable, arguments, variables, folder: folder.into(), stack_bytes: 0, cage }
    }

    /// Runs a tool in a folder. If it fails, that is a [`CompileError`].
    fn run_tool(&self, folder: &Path, confinement: Option<&Confinement>) -> Result<Run> {
        let cage = confinement.map(|confinement| {
            confinement.clone().with_tool(&self.executable).cage(Role::Compiler, folder)
        });
        let (job, no_input) = (self.job(folder, cage), tempfile_in(folder).context(NO_ROOM)?);
        let run =
            run::run(&job, &no_input, &mut Capture::new(folder)?, COMPILER_LIMITS, &|| false)?;
        let run = run.context("the compiler was stopped")?;
        match run.ending {
            Ending::Finished => Ok(run),
            Ending::Crashed(_) => bail!(CompileError(run.errors, None)),
            _ => bail!(CompileError(
                "the compiler took too much time or memory, or printed too much".into(),
                None
            )),
        }
    }
}

#[derive(Clone, Default)]
pub struct Program {
    pub fresh: Launch,
    /// A harness that runs it again and again.
    pub warm: Option<Launch>,
    /// A build with sanitizers.
    checked: Option<Launch>,
    /// For [`Mode::Watched`].
    watched: Option<Launch>,
    traced: Option<Deferred>,
    recorded: Option<Deferred>,
    pub source: Option<Source>,
    /// What the compiler said of a source that it took.
    warnings: String,
    pub aliases: Aliases,
    /// Names and texts. They stand in the working folder, as scripts look for input beside them.
    pub scripts: Vec<(String, String)>,
    pub confinement: Option<Confinement>,
    pub stack_bytes: u64,
    /// Where the board is put besides standard input, from the working folder.
    pub input_files: Vec<PathBuf>,
    /// A note for each help that it needed.
    pub forgiven: Vec<Observation>,
}

impl Program {
    fn new(fresh: Launch) -> Self {
        Self { fresh, ..Self::default() }
    }

    pub fn launch(&self, mode: Mode) -> Option<&Launch> {
        match mode {
            Mode::Fresh => Some(&self.fresh),
            Mode::Warm => self.warm.as_ref(),
            Mode::Checked => self.checked.as_ref(),
            Mode::Watched => self.watched.as_ref(),
            Mode::Traced => self.traced.as_deref()?.as_ref(),
            Mode::Recorded => self.recorded.as_deref()?.as_ref(),
        }
    }
}

/// Each name of ours that a tool's message may have, with the user's name for that thing.
#[derive(Clone, Default)]
pub struct Aliases(Vec<(Regex, String)>);

impl Aliases {
    pub fn undone(&self, errors: &str) -> String {
        self.0.iter().fold(errors.into(), |errors, (ours, theirs)| {
            ours.replace_all(&errors, NoExpand(theirs)).into()
        })
    }
}

/// What the compiler said, and that in plain words.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct CompileError(pub String, pub Option<Observation>);

#[derive(Clone, Copy)]
struct Builder<'a> {
    language: Language,
    tool: &'a Path,
    folder: &'a Path,
    text: &'a str,
    helpers: &'a [(String, String)],
    megabytes: u64,
    confinement: Option<&'a Confinement>,
}

impl Builder<'_> {
    fn build(self) -> Result<Program> {
        fs::create_dir_all(self.folder).context(NO_ROOM)?;
        self.write_helpers()?;
        match self.language {
            Language::Python | Language::PyPy => self.python(),
            Language::Java => self.java(),
            Language::JavaScript => self.javascript(),
            Language::Rust => self.rust(),
            Language::C | Language::Cpp | Language::Unknown => self.c_or_cpp(),
        }
    }

    /// If an empty program does not build either, the fault is not the user's. macOS has stubs that
    /// stand on `PATH` for tools that are not installed.
    fn check_tools(self) -> Result<()> {
        let folder = &self.folder.join("smallest");
        let built =
            Builder { folder, text: self.language.smallest_program(), helpers: &[], ..self }
                .build();
        let (path, (_, tool)) = (self.tool, self.language.toolchain());
        built.map(drop).map_err(|cause| {
            // The cause is kept as text, or it would pass for the user's own compile error.
            let cause = format!("{cause:#}");
            let advice = match self.confinement.is_some() && confine::shows_in(&cause) {
                true => message!("confined-tool", path),
                false => message!("broken-tool", path, tool),
            };
            anyhow!(cause).context(advice)
        })
    }

    fn write(self, name: &str, text: &str) -> Result<PathBuf> {
        write_under(self.folder, name, text)
    }

    fn write_helpers(self) -> Result<()> {
        self.helpers.iter().try_for_each(|(name, text)| self.write(name, text).map(drop))
    }

    /// The names of the helpers that end so.
    fn helpers_in(self, endings: &[&str]) -> Vec<String> {
        let names = self.helpers.iter().map(|(name, _)| name);
        // With `./`, a name is never taken for a flag.
        names
            .filter(|name| endings.iter().any(|ending| name.ends_with(ending)))
            .map(|name| format!("./{name}"))
            .collect()
    }

    /// The name for our copy of the source. A helper may have the usual one.
    fn file_name(self, ending: &str) -> String {
        let is_taken = self.helpers.iter().any(|(name, _)| name.starts_with("solution."));
        format!("{}solution.{ending}", if is_taken { "main." } else { "" })
    }

    /// Starts what the linker has made.
    fn executable(self, name: &str) -> Result<Launch> {
        let path = self.folder.join(name);
        // A confined linker cannot change a file's mode.
        let permissions = fs::metadata(&path)?.permissions();
        #[cfg(unix)]
        let permissions = {
            use std::os::unix::fs::PermissionsExt;
            fs::Permissions::from_mode(permissions.mode() | 0o700)
        };
        fs::set_permissions(&path, permissions)?;
        Ok(Launch::new(path, [""; 0]))
    }

    fn run(self, tool: &Path, arguments: impl IntoIterator<Item: Into<OsString>>) -> Result<Run> {
        let launch = Launch { environment: Environment::Compiler, ..Launch::new(tool, arguments) };
        launch.run_tool(self.folder, self.confinement)
    }
}

fn line_at(text: &str, offset: usize) -> usize {
    text[..offset].matches('\n').count() + 1
}
