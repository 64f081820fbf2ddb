//! Finds the loop or recursion in which a program that does not end spends its time.

use super::trace;
use crate::app::judge::executor::Executor;
use crate::app::judge::{CaseResult, Kind, Mode, Observation, RunnerError, Source};
use crate::app::message::message;
use crate::app::puzzle::Puzzle;

/// One sample may fall in an inner loop that does end.
const SAMPLES: usize = 4;
/// A group has at most 72 cells, and a route 10 tilts. Python tells of 100 calls at most.
const DEEP: usize = 90;
/// What a watched run prints before its stack.
const STOPPED: &str = "Timeout (";
/// A counting loop ends by itself.
const OPEN_LOOPS: [&str; 4] = ["while", "}while", "do{", "for(;;"];

pub fn in_a_loop<P: Puzzle>(
    executor: &Executor,
    failure: &CaseResult<P>,
) -> Result<Option<Observation>, RunnerError> {
    let goes_on = failure.verdict.is_overrun();
    let Some(source) =
        executor.runner.source().filter(|_| goes_on && executor.runner.offers(Mode::Watched))
    else {
        return Ok(None);
    };
    let mut plan = executor.plan(Mode::Watched);
    // Printing a stack takes time too.
    plan.time += std::time::Duration::from_secs(3);
    let lines_of = |result: &CaseResult<P>| {
        trace::lines_in(
            source,
            result.run.errors.split_once(STOPPED).map_or("", |(_, stack)| stack),
        )
    };
    let stacks =
        Vec::from_iter(executor.run(plan, &[failure.board; SAMPLES])?.iter().map(lines_of));
    let loops_of =
        |stack: &[usize]| Vec::from_iter(stack.iter().flat_map(|&line| loops_around(source, line)));
    let (finding, line) = if stacks.iter().all(|stack| stack.len() > DEEP) {
        (message!("stuck-in-recursion"), Some(stacks[0][DEEP / 2]))
    } else {
        let is_common = |line: &usize| stacks.iter().all(|stack| loops_of(stack).contains(line));
        (message!("stuck-at"), loops_of(&stacks[0]).into_iter().find(is_common))
    };
    Ok(line.and_then(|line| {
        let (file, code) = (source.name.as_str(), trace::code_at(source, line)?);
        Some(Kind::Slow.says(message!(finding, file, line, code, runs = SAMPLES)).at(line))
    }))
}

/// The lines that open the loops around a line, innermost first, going by their indentation.
fn loops_around(source: &Source, line: usize) -> Vec<usize> {
    let lines: Vec<_> = source.text.lines().take(line).collect();
    let (mut found, mut depth) = (Vec::new(), usize::MAX);
    for (index, text) in lines.into_iter().enumerate().rev() {
        let indent = text.replace('\t', "    ").chars().take_while(|&letter| letter == ' ').count();
        let code: String = text.split_whitespace().collect();
        if indent < depth && !code.is_empty() && !code.starts_with(['{', '#', '/']) {
            depth = indent;
            found.extend(
                OPEN_LOOPS.iter().any(|start| code.starts_with(start)).then_some(index + 1),
            );
        }
    }
    found
}
