//! Where a program crashed, and whether its board had any part in that.

use std::ops::ControlFlow;
use std::sync::Mutex;

use super::trace;
use crate::app::judge::boards::plain_boards;
use crate::app::judge::executor::{Executor, hang_limit};
use crate::app::judge::{Batch, CaseResult, Ending, Mode, Run, RunnerError, Verdict};
use crate::app::puzzle::Puzzle;

/// A run that tells where it crashed. A compiled program prints no line, so it is traced.
pub(super) fn telling_run<P: Puzzle>(
    executor: &Executor,
    failure: &CaseResult<P>,
) -> Result<Option<Run>, RunnerError> {
    let has_crashed = |run: &Run| matches!(run.ending, Ending::Crashed(_));
    if failure.run.ending.signal().is_some() && executor.runner.offers(Mode::Traced) {
        let traced = executor.run(executor.plan(Mode::Traced), &[failure.board])?.remove(0).run;
        if has_crashed(&traced) {
            return Ok(Some(traced));
        }
    }
    Ok(has_crashed(&failure.run).then(|| failure.run.clone()))
}

/// Whether it prints nothing, and crashes in just that way on plain boards and on no input at all.
pub fn never_starts<P: Puzzle>(
    executor: &Executor,
    failure: &CaseResult<P>,
) -> Result<bool, RunnerError> {
    let way = |run: &Run| {
        let lines = executor.runner.source().map(|source| trace::lines_in(source, &run.errors));
        let cause = trace::cause_index(&run.errors).and_then(|at| run.errors.lines().nth(at));
        // It may have a process's id or an address in it.
        let cause = cause.map(|cause| cause.replace(|it: char| it.is_ascii_hexdigit(), ""));
        (run.ending.clone(), run.output.is_empty(), lines, cause)
    };
    if failure.verdict != Verdict::RuntimeError || !failure.run.output.is_empty() {
        return Ok(false);
    }
    let plain = plain_boards::<P>(executor.problem, None).into_iter().map(|it| it.to_string());
    let (inputs, runs) = (Vec::from_iter(plain.chain([String::new()])), Mutex::new(Vec::new()));
    executor.runner.run(&Batch {
        input: &|index| inputs.get(index).cloned(),
        take: &|_, run| {
            runs.lock().unwrap().push(run);
            ControlFlow::Continue(())
        },
        mode: Mode::Fresh,
        time: hang_limit(failure.run.time),
    })?;
    Ok(runs.into_inner().unwrap().iter().all(|run| way(run) == way(&failure.run)))
}
