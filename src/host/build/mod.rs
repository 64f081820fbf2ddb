//! Turns a user's source file or command into a program that can be run.

mod command;
mod habits;
mod java;
mod java_names;
mod language;
mod native;
mod script;
mod source;
mod tool;

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use regex_lite::{NoExpand, Regex};

pub use self::command::from_words;
pub use self::language::Language;
use super::environment::Environment;
use super::run::{self, Capture, NO_ROOM};
use crate::judge::{Ending, Limits, MEGABYTE, Mode, Observation, Run, Source, trace};
use crate::message::message;

const COMPILER_LIMITS: Limits =
    Limits { time: Duration::from_secs(60), memory_bytes: 4096 * MEGABYTE };
const MOST_SOURCE_BYTES: u64 = 16 * MEGABYTE;

/// How to start a process.
#[derive(Clone)]
pub struct Launch {
    executable: PathBuf,
    arguments: Vec<OsString>,
    environment: Environment,
    more_variables: Vec<(&'static str, OsString)>,
}

impl Launch {
    fn new(
        executable: impl Into<PathBuf>,
        arguments: impl IntoIterator<Item: Into<OsString>>,
    ) -> Self {
        let arguments = arguments.into_iter().map(Into::into).collect();
        let environment = Environment::Program;
        Self { executable: executable.into(), arguments, environment, more_variables: Vec::new() }
    }

    fn with(&self, more: impl IntoIterator<Item: Into<OsString>>) -> Self {
        let mut launch = self.clone();
        launch.arguments.extend(more.into_iter().map(Into::into));
        launch
    }

    pub fn command(&self, scratch: &Path) -> Command {
        let mut command = Command::new(&self.executable);
        self.environment.apply(&mut command, scratch);
        command.args(&self.arguments).envs(self.more_variables.iter().cloned());
        command
    }

    /// Runs a tool in a folder. If it fails, that is a [`CompileError`].
    fn run_tool(&self, folder: &Path) -> Result<Run> {
        let mut command = self.command(folder);
        command.current_dir(folder).stdin(Stdio::null());
        let run = run::run(&mut command, &mut Capture::new(folder)?, COMPILER_LIMITS, &|| false)?;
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

#[derive(Clone)]
pub struct Program {
    pub fresh: Launch,
    /// A harness that runs it again and again.
    pub warm: Option<Launch>,
    /// A build with sanitizers.
    checked: Option<Launch>,
    watched: Option<Launch>,
    pub source: Option<Source>,
    /// What the compiler said of a source that it took.
    warnings: String,
    aliases: Aliases,
    /// A script's name and text. It runs in the working folder, as scripts look for input beside them.
    pub script: Option<(&'static str, String)>,
    /// Where the board is put besides standard input, from the working folder.
    pub input_files: Vec<PathBuf>,
    /// A note for each help that it needed.
    pub forgiven: Vec<Observation>,
}

impl Program {
    fn new(fresh: Launch) -> Self {
        Self {
            fresh,
            warm: None,
            checked: None,
            watched: None,
            source: None,
            warnings: String::new(),
            aliases: Aliases::default(),
            script: None,
            input_files: Vec::new(),
            forgiven: Vec::new(),
        }
    }

    pub fn launch(&self, mode: Mode) -> Option<&Launch> {
        match mode {
            Mode::Fresh => Some(&self.fresh),
            Mode::Warm => self.warm.as_ref(),
            Mode::Checked => self.checked.as_ref(),
            Mode::Watched => self.watched.as_ref(),
        }
    }

    pub fn in_users_terms(&self, errors: &str) -> String {
        self.aliases.undone(errors)
    }
}

/// Each name of ours that a tool's message may have, with the user's name for that thing.
#[derive(Clone, Default)]
struct Aliases(Vec<(Regex, String)>);

impl Aliases {
    fn undone(&self, errors: &str) -> String {
        self.0.iter().fold(errors.into(), |errors, (ours, theirs)| {
            ours.replace_all(&errors, NoExpand(theirs)).into()
        })
    }
}

/// What the compiler said, and that in plain words.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct CompileError(pub String, pub Option<Observation>);

/// A source file, and the tool that builds it.
pub struct Written {
    name: String,
    pub text: String,
    /// That of the tool: a `.py` file may meet PyPy.
    pub language: Language,
    tool: PathBuf,
    megabytes: u64,
}

impl Written {
    pub fn read(path: &Path, language: Language, scratch: &Path, megabytes: u64) -> Result<Self> {
        let size = fs::metadata(path).context(message!("cannot-open", path))?.len();
        ensure!(path.is_file() && size <= MOST_SOURCE_BYTES, message!("not-a-source", path));
        let text = source::decode(&fs::read(path).context(message!("cannot-open", path))?);
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let (tool, language) = tool::locate(language, scratch)?;
        Ok(Self { name, text, language, tool, megabytes })
    }

    /// Builds its text, or an edit of that with the same lines, in a new `folder`, which must
    /// outlive the program. A fault in the source is a [`CompileError`].
    pub fn build(&self, text: &str, folder: &Path) -> Result<Program> {
        let Self { name, language, tool, megabytes, .. } = self;
        let (text, aliases) = copy(text, *language, name)?;
        let builder =
            Builder { language: *language, tool, folder, text: &text, megabytes: *megabytes };
        let source = |warnings| Source { name: name.clone(), text: self.text.clone(), warnings };
        let program = builder.build().or_else(|error| {
            let errors = aliases.undone(&error.downcast::<CompileError>()?.0);
            builder.check_tools()?;
            let plain_words = trace::compile_error(&source(String::new()), &errors);
            bail!(CompileError(errors, plain_words))
        })?;
        let source = Some(source(aliases.undone(&program.warnings)));
        Ok(Program { source, aliases, ..program })
    }
}

/// The text that is built in place of the user's file, and the names in which the two differ.
fn copy(written: &str, language: Language, name: &str) -> Result<(String, Aliases)> {
    if language != Language::Java {
        let file = Regex::new(r#"[^\s"'(]*\bsolution\.(?:py|cpp|cjs|mjs|rs|c)\b"#)?;
        return Ok((written.into(), Aliases(vec![(file, name.into())])));
    }
    let (text, mut renamed) = if cfg!(windows) {
        java_names::with_ascii_names(written)
    } else {
        (written.into(), Vec::new())
    };
    renamed.insert(0, (format!("{}.java", java_names::names(&text).file_stem), name.into()));
    let alias = |(ours, theirs): (String, _)| Ok((Regex::new(&regex_lite::escape(&ours))?, theirs));
    Ok((text, Aliases(renamed.into_iter().map(alias).collect::<Result<_>>()?)))
}

#[derive(Clone, Copy)]
struct Builder<'a> {
    language: Language,
    tool: &'a Path,
    folder: &'a Path,
    text: &'a str,
    megabytes: u64,
}

impl Builder<'_> {
    fn build(self) -> Result<Program> {
        fs::create_dir_all(self.folder).context(NO_ROOM)?;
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
        let built = Builder { folder, text: self.language.smallest_program(), ..self }.build();
        let (path, (_, tool)) = (self.tool, self.language.toolchain());
        // The cause is kept as text, or it would pass for the user's own compile error.
        built
            .map(drop)
            .map_err(|cause| anyhow!("{cause:#}").context(message!("broken-tool", path, tool)))
    }

    fn write(self, name: &str, text: &str) -> Result<PathBuf> {
        let path = self.folder.join(name);
        let written = fs::create_dir_all(path.parent().unwrap_or(self.folder))
            .and_then(|()| fs::write(&path, text));
        written.map(|()| path).context(NO_ROOM)
    }

    fn run(self, tool: &Path, arguments: impl IntoIterator<Item: Into<OsString>>) -> Result<Run> {
        Launch { environment: Environment::Compiler, ..Launch::new(tool, arguments) }
            .run_tool(self.folder)
    }
}
