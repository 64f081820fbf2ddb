//! All that needs an operating system: compilers, processes, files and threads.

pub mod build;
mod class;
mod environment;
mod input_file;
mod processes;
pub mod run;
pub mod verify;
mod warm;
mod workspace;

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};

use self::build::{CompileError, Language, Program, Written};
pub use self::class::judge_each;
use self::processes::Processes;
use crate::judge::{
    self, Limits, MEGABYTE, Outcome, Progress, Report, Settings, Sight, Stage, Subject,
};
use crate::problem::Problem;

pub enum Solution {
    Source(PathBuf),
    Command(Vec<OsString>),
}

/// `None` stands for the problem's own limit, with the language's allowance.
#[derive(Clone, Copy)]
pub struct Allowed {
    pub time: Option<Duration>,
    pub megabytes: Option<u64>,
}

impl Allowed {
    fn megabytes_for(self, language: Language, problem: Problem) -> u64 {
        self.megabytes.unwrap_or(language.megabytes_allowed(problem.megabytes()))
    }
}

/// Builds a solution and judges it. `on_run` hears of every run.
pub fn judge<S: Subject>(
    solution: &Solution,
    settings: &Settings<S>,
    allowed: Allowed,
    progress: &dyn Progress,
    on_run: &(dyn Fn() + Sync),
) -> Result<Report<S>> {
    let scratch = workspace::scratch_folder()?;
    let (folder, problem) = (scratch.path(), settings.problem);
    let language = Language::of(solution)?;
    let megabytes = allowed.megabytes_for(language, problem);
    run::prepare_children(megabytes * MEGABYTE);
    progress.stage(Stage::Building, None);
    let (written, built) = match solution {
        Solution::Source(path) => {
            let written = Written::read(path, language, folder, megabytes)?;
            let built = written.build(&written.text, &folder.join("as-written"));
            (Some(written), built)
        }
        Solution::Command(words) => (None, build::from_words(words, language, megabytes)),
    };
    let language = written.as_ref().map_or(language, |written| written.language);
    let limits = Limits {
        time: allowed.time.unwrap_or(language.time_allowed(problem)),
        memory_bytes: (megabytes + language.runtime_megabytes()) * MEGABYTE,
    };
    let report = match built {
        Ok(program) => {
            let build = |text: &str| {
                written
                    .as_ref()
                    .context("a command has no source")?
                    .build(text, &folder.join("helped"))
            };
            let sight_of = |program: &Program| {
                let runner = Processes::new(program, folder, limits, &|| {});
                Sight::of(&runner, settings).map_err(anyhow::Error::from_boxed)
            };
            let program = input_file::as_written_or_helped(program, build, sight_of)?;
            let runner = Processes::new(&program, folder, limits, on_run);
            let mut report =
                judge::judge(&runner, settings, progress).map_err(anyhow::Error::from_boxed)?;
            report.observations.extend(program.forgiven.clone());
            report
        }
        Err(error) => {
            let CompileError(errors, plain_words) = error.downcast()?;
            Report {
                observations: Vec::from_iter(plain_words),
                ..Report::of(Outcome::CompileError(errors))
            }
        }
    };
    workspace::check_room(folder)?;
    Ok(report)
}
