//! Tries a program on boards: one at a time, or many on all cores.

use std::collections::HashMap;
use std::fs::{self, File};
use std::path::Path;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use anyhow::Result;

use super::build::Program;
use super::run::{self, Ending, Limits, Run};
use super::{Subject, Verdict};
use crate::problem::Problem;

/// What runtimes say when they stop at their own memory limit.
const OUT_OF_MEMORY: [&str; 5] = [
    "OutOfMemoryError",
    "heap out of memory",
    "MemoryError",
    "std::bad_alloc",
    "memory allocation of",
];

#[derive(Clone)]
pub(crate) struct Trial<S> {
    pub board: S,
    pub verdict: Verdict,
    pub run: Run,
}

pub(super) struct Examiner<'a, S> {
    pub problem: Problem,
    pub program: &'a Program,
    pub scratch: &'a Path,
    pub limits: Limits,
    /// Every trial so far, so that no board is run twice.
    pub trials: Mutex<HashMap<S, Trial<S>>>,
    pub on_run: &'a (dyn Fn() + Sync),
}

impl<S: Subject> Examiner<'_, S> {
    pub fn all_trials(&self) -> Vec<Trial<S>> {
        self.trials.lock().unwrap().values().cloned().collect()
    }

    /// A time limit that tells a hang from this program's honest runs, without the full wait.
    pub fn hang_limit(&self) -> Duration {
        let ended =
            self.all_trials().into_iter().filter(|trial| trial.verdict != Verdict::TimeLimit);
        let slowest = ended.map(|trial| trial.run.time).max().unwrap_or_default();
        (10 * slowest).max(Duration::from_millis(300)).min(self.limits.time)
    }

    /// Runs the program afresh, in a scratch folder of its own.
    pub fn run(
        &self,
        board: S,
        time: Duration,
        is_cancelled: &dyn Fn() -> bool,
    ) -> Result<Trial<S>> {
        let folder = tempfile::tempdir_in(self.scratch)?;
        let (work, stdin, input) =
            (folder.path().join("work"), folder.path().join("stdin"), board.to_string());
        fs::create_dir(&work)?;
        fs::write(&stdin, &input)?;
        for path in self.program.input_files.iter().map(|name| work.join(name)) {
            // The names are guesses from the source, and a bad guess does no harm.
            let _ = fs::create_dir_all(path.parent().unwrap_or(&work))
                .and_then(|()| fs::write(path, &input));
        }
        if let Some((name, text)) = &self.program.script {
            fs::write(work.join(name), text)?;
        }
        let mut command = self.program.command();
        command.current_dir(work).stdin(File::open(stdin)?);
        let run =
            run::run(&mut command, folder.path(), Limits { time, ..self.limits }, is_cancelled)?;
        Ok(Trial { board, verdict: self.verdict(&board, &run), run })
    }

    fn verdict(&self, board: &S, run: &Run) -> Verdict {
        let words: Vec<_> = run.output.split_whitespace().take(3).collect();
        match run.ending {
            Ending::OutOfTime | Ending::Cancelled => Verdict::TimeLimit,
            Ending::OutOfMemory => Verdict::MemoryLimit,
            Ending::Flooded => Verdict::OutputLimit,
            Ending::Exited(status) if !status.success() => {
                let is_out_of_memory = OUT_OF_MEMORY.iter().any(|sign| run.errors.contains(sign));
                if is_out_of_memory { Verdict::MemoryLimit } else { Verdict::RuntimeError }
            }
            Ending::Exited(_) if board.accepts(&board.expected(self.problem), &words) => {
                Verdict::Accepted
            }
            Ending::Exited(_) => Verdict::WrongAnswer,
        }
    }

    fn remembered(
        &self,
        board: S,
        time: Duration,
        is_cancelled: &dyn Fn() -> bool,
    ) -> Result<Trial<S>> {
        let known = self.trials.lock().unwrap().get(&board).cloned();
        let mut trial = known.clone().map_or_else(|| self.run(board, time, is_cancelled), Ok)?;
        // A busy machine inflates even CPU time, so a program that it held up gets another go.
        let was_held_up = trial.run.ending == Ending::OutOfTime && trial.run.clock > time * 3 / 2;
        if known.is_none() && was_held_up && time == self.limits.time {
            trial = self.run(board, time, is_cancelled)?;
        }
        if trial.run.ending != Ending::Cancelled {
            (self.on_run)();
            self.trials.lock().unwrap().insert(board, trial.clone());
        }
        Ok(trial)
    }

    /// The first board in order whose trial `is_wanted`, however the cores share the work.
    /// The boards end where `board_at` gives none.
    pub fn find_first(
        &self,
        time: Duration,
        board_at: impl Fn(usize) -> Option<S> + Sync,
        is_wanted: impl Fn(&Trial<S>) -> bool + Sync,
    ) -> Result<Option<(usize, Trial<S>)>> {
        let (next, first) = (AtomicUsize::new(0), AtomicUsize::new(usize::MAX));
        let work = || loop {
            let index = next.fetch_add(1, Relaxed);
            let is_overtaken = || first.load(Relaxed) < index;
            let Some(board) = (!is_overtaken()).then(|| board_at(index)).flatten() else {
                return Ok(None);
            };
            let trial = self
                .remembered(board, time, &is_overtaken)
                .inspect_err(|_| first.store(0, Relaxed))?;
            if trial.run.ending != Ending::Cancelled && is_wanted(&trial) {
                first.fetch_min(index, Relaxed);
                return Ok(Some((index, trial)));
            }
        };
        let found = rayon::broadcast(|_| work()).into_iter().collect::<Result<Vec<_>>>()?;
        Ok(found.into_iter().flatten().min_by_key(|&(index, _)| index))
    }
}
