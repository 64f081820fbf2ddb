//! A solution that is ready to be run, in a scratch folder of its own.

use anyhow::{Context, Result};
use tempfile::TempDir;

use super::build::{self, CompileError, Language, Program, Written};
use super::processes::Processes;
use super::{Allowed, Solution, input_file, workspace};
use crate::app::judge::sight::Sight;
use crate::app::judge::{
    self, Conclusion, Limits, MEGABYTE, Progress, Report, Runner, RunnerError, Settings,
};
use crate::app::puzzle::Puzzle;

pub struct Built {
    program: Result<Program, CompileError>,
    limits: Limits,
    scratch: TempDir,
}

impl Built {
    pub fn new<P: Puzzle>(
        solution: &Solution,
        settings: &Settings<P>,
        allowed: &Allowed,
    ) -> Result<Self> {
        let (problem, scratch) = (settings.problem, workspace::scratch_folder()?);
        let (language, folder) = (Language::of(solution)?, scratch.path());
        let megabytes = allowed.megabytes.unwrap_or(language.megabytes_allowed(problem));
        let confinement = allowed.confinement.as_ref();
        let (written, as_written) = match solution {
            Solution::Source(sources) => {
                let written = Written::read(sources, language, folder, megabytes, confinement)?;
                let as_written = written.build(&written.text, &folder.join("as-written"));
                (Some(written), as_written)
            }
            Solution::Command(words) => (None, build::from_words(words, language, megabytes)),
        };
        let language = written.as_ref().map_or(language, |written| written.language);
        let limits = Limits {
            time: allowed.time.unwrap_or(language.time_allowed(problem)),
            memory_bytes: (megabytes + language.runtime_megabytes()) * MEGABYTE,
        };
        let build = |text: &str| {
            written.as_ref().context("a command has no source")?.build(text, &folder.join("helped"))
        };
        let sight_of = |program: &Program| {
            let runner = Processes::new(program, folder, limits, &|| {});
            Sight::of(&runner, settings).map_err(anyhow::Error::from_boxed)
        };
        let program = match as_written {
            Ok(program) => Ok(input_file::as_written_or_helped(program, build, sight_of)?),
            Err(error) => Err(workspace::check_room(folder).and(error.downcast())?),
        };
        Ok(Self { program, limits, scratch })
    }

    /// `on_run` hears of every run.
    pub fn judge<P: Puzzle>(
        self,
        settings: &Settings<P>,
        progress: Progress<P>,
        on_run: &(dyn Fn() + Sync),
    ) -> Result<Report<P>> {
        let program = match self.program {
            Ok(program) => program,
            Err(CompileError(errors, plain_words)) => {
                let observations = Vec::from_iter(plain_words);
                return Ok(Report { observations, ..Report::of(Conclusion::CompileError(errors)) });
            }
        };
        let runner = Processes::new(&program, self.scratch.path(), self.limits, on_run);
        let judged = judge::judge(&runner, settings, progress).map_err(anyhow::Error::from_boxed);
        let mut report = workspace::check_room(self.scratch.path()).and(judged)?;
        report.observations.extend(program.forgiven.clone());
        Ok(report)
    }

    /// `None` if it does not compile.
    pub(super) fn tried<T>(
        &self,
        trial: impl Fn(&dyn Runner) -> Result<T, RunnerError>,
    ) -> Result<Option<T>> {
        let runner = |program| Processes::new(program, self.scratch.path(), self.limits, &|| {});
        let outcome = self.program.as_ref().ok().map(|program| trial(&runner(program)));
        outcome.transpose().map_err(anyhow::Error::from_boxed)
    }
}
