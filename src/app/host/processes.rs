//! The judge's runner on this machine: processes, on all cores.

use std::path::Path;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::Instant;

use anyhow::{Context, Result};

use super::build::Program;
use super::confine;
use super::warm::Harness;
use super::workspace::Workspace;
use crate::app::judge::{Batch, Ending, Limits, Mode, Run, Runner, RunnerError, Source};

pub struct Processes<'a> {
    program: &'a Program,
    scratch: &'a Path,
    limits: Limits,
    on_run: &'a (dyn Fn() + Sync),
    /// One for each thread.
    workers: Vec<Mutex<Worker<'a>>>,
    was_late_again: AtomicBool,
    has_ended: AtomicBool,
}

#[derive(Default)]
struct Worker<'a> {
    harness: Option<Harness<'a>>,
    workspace: Option<Workspace<'a>>,
}

impl Runner for Processes<'_> {
    fn limits(&self) -> Limits {
        self.limits
    }

    fn offers(&self, mode: Mode) -> bool {
        self.program.launch(mode).is_some()
    }

    /// Even with one thread, so that a report does not depend on `--jobs`.
    fn runs_side_by_side(&self) -> bool {
        true
    }

    fn source(&self) -> Option<&Source> {
        self.program.source.as_ref()
    }

    fn run(&self, batch: &Batch) -> Result<(), RunnerError> {
        let (next, last) = (AtomicUsize::new(0), AtomicUsize::new(usize::MAX));
        let work = |thread: rayon::BroadcastContext| {
            let worker = &mut self.workers[thread.index()].lock().unwrap();
            loop {
                let index = next.fetch_add(1, Relaxed);
                let is_overtaken = || last.load(Relaxed) < index;
                let Some(input) = (!is_overtaken()).then(|| (batch.input)(index)).flatten() else {
                    return Ok(());
                };
                let run = self.run_one(worker, batch, &input, &is_overtaken);
                let Some(run) = run.inspect_err(|_| last.store(0, Relaxed))? else { continue };
                (self.on_run)();
                if (batch.take)(index, run).is_break() {
                    last.fetch_min(index, Relaxed);
                }
            }
        };
        Ok(rayon::broadcast(work).into_iter().collect::<Result<()>>()?)
    }
}

impl<'a> Processes<'a> {
    pub fn new(
        program: &'a Program,
        scratch: &'a Path,
        limits: Limits,
        on_run: &'a (dyn Fn() + Sync),
    ) -> Self {
        let workers = (0..rayon::current_num_threads()).map(|_| Mutex::default()).collect();
        Self {
            program,
            scratch,
            limits,
            on_run,
            workers,
            was_late_again: false.into(),
            has_ended: false.into(),
        }
    }

    /// `None` if it was cancelled.
    fn run_one(
        &self,
        worker: &mut Worker<'a>,
        batch: &Batch,
        input: &str,
        is_cancelled: &dyn Fn() -> bool,
    ) -> Result<Option<Run>> {
        let (program, limits) = (self.program, Limits { time: batch.time, ..self.limits });
        let new_workspace = || Workspace::new(program, self.scratch);
        let launch = program.launch(batch.mode).context("the program cannot be run that way")?;
        if batch.mode == Mode::Warm {
            let harness = worker
                .harness
                .take()
                .map_or_else(|| Harness::start(launch, new_workspace()?), Ok)?;
            let run;
            (run, worker.harness) = harness.run(input, limits, is_cancelled)?;
            return Ok(run);
        }
        let workspace = worker.workspace.take().map_or_else(new_workspace, Ok)?;
        let workspace = worker.workspace.insert(workspace);
        let shadow_factor = if launch.is_sanitized { 3 } else { 1 };
        let limits = Limits { memory_bytes: shadow_factor * limits.memory_bytes, ..limits };
        let started = Instant::now();
        let mut run = workspace.run(launch, input, limits, is_cancelled)?;
        // A busy machine inflates even CPU time, so a program that it held up gets another go.
        let is_late = run.as_ref().is_some_and(|run| run.ending == Ending::OutOfTime);
        let was_held_up =
            started.elapsed() > limits.time * 3 / 2 && limits.time == self.limits.time;
        // One that has been late twice over, and has never ended, is not just held up.
        let is_hopeless = self.was_late_again.load(Relaxed) && !self.has_ended.load(Relaxed);
        if is_late && was_held_up && !is_hopeless {
            run = workspace.run(launch, input, limits, is_cancelled)?;
            self.was_late_again
                .fetch_or(run.as_ref().is_some_and(|run| run.ending == Ending::OutOfTime), Relaxed);
        }
        let has_ended = run.as_ref().is_some_and(|run| run.ending == Ending::Finished);
        self.has_ended.fetch_or(has_ended && batch.mode == Mode::Fresh, Relaxed);
        Ok(run.map(|run| Run {
            was_refused: program.confinement.is_some() && confine::shows_in(&run.errors),
            errors: workspace.in_users_terms(&run.errors),
            ..run
        }))
    }
}
