//! A judge's report in words, for the terminal and the page alike.

use super::excerpt::{self, printable};
use crate::app::judge::{Conclusion, Ending, Failure, Report, Verdict};
use crate::app::message::{Locale, Message, message};
use crate::app::problem::{Problem, route};
use crate::app::puzzle::{Puzzle, Replay};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Part {
    Board,
    Expected,
    Output,
    Errors,
}

/// A labelled block of text that must be shown as it is.
pub(crate) struct Section {
    pub part: Part,
    pub label: String,
    pub text: String,
}

pub struct ReportView {
    pub verdict: Verdict,
    /// The verdict as the reader knows it.
    pub title: String,
    pub headline: String,
    pub(crate) sections: Vec<Section>,
    pub replay: Option<Replay>,
    /// The failing board and one to compare it with, each with its label.
    pub pair: Option<[(String, String); 2]>,
    pub hint: Option<String>,
    /// The most useful first.
    pub findings: Vec<String>,
}

pub fn view<P: Puzzle>(problem: Problem, report: &Report<P>, locale: Locale) -> ReportView {
    let say = |message: &Message| printable(&locale.say(message));
    let section = |part, label, text| Section { part, label: say(&label), text };
    let (headline, sections) = match &report.conclusion {
        Conclusion::CompileError(errors) => (
            message!("does-not-compile"),
            vec![section(
                Part::Errors,
                message!("label-compiler"),
                excerpt::from_error(errors, locale),
            )],
        ),
        &Conclusion::Accepted { runs, slowest, limits, ref caveat } => {
            let caveat = caveat.clone();
            let ways = match report.warm_runs {
                None => message!("nothing-more"),
                Some(0) => message!("all-fresh"),
                Some(warm) => message!("fresh-and-warm", fresh = runs - warm, warm),
            };
            (message!("right-on", runs, slowest, limit = limits.time, ways, caveat), Vec::new())
        }
        Conclusion::Failed(failure) => {
            let (board, run) = (failure.result.board, &failure.result.run);
            let expected = board.answer(problem);
            let label = if expected.route.is_empty() {
                message!("label-expected")
            } else {
                message!("label-expected-route")
            };
            let is_silent = run.output.trim().is_empty();
            let output = if is_silent {
                say(&message!("no-output")) + "\n"
            } else {
                excerpt::end(&run.output, locale)
            };
            let mut sections = vec![
                section(Part::Board, message!("label-board"), board.to_string()),
                section(Part::Expected, label, expected.to_string()),
                section(Part::Output, message!("label-output"), output),
            ];
            if !run.errors.trim().is_empty() {
                sections.push(section(
                    Part::Errors,
                    message!("label-errors"),
                    excerpt::end(&run.errors, locale),
                ));
            }
            (headline(failure), sections)
        }
    };
    let (failure, verdict) = (report.failure(), report.verdict());
    let findings = report.observations.iter().map(|seen| seen.message.clone());
    let pair = |failure: &Failure<P>| {
        let other = failure.twin?;
        let label = message!("label-twin", answer = other.answer(problem).number);
        Some([
            (say(&message!("label-failing")), failure.result.board.to_string()),
            (say(&label), other.to_string()),
        ])
    };
    ReportView {
        verdict,
        title: say(&message!("verdict-" + verdict.name())),
        headline: say(&headline),
        sections,
        replay: failure.and_then(|failure| replay(problem, failure, locale)),
        pair: failure.and_then(pair),
        hint: failure.and_then(|failure| failure.hint.as_ref()).map(|hint| say(&hint.message)),
        findings: findings
            .chain((!report.is_complete).then(|| message!("cut-short")))
            .map(|message| say(&message))
            .collect(),
    }
}

/// A program's own route is played, if it gave one. A slow one has no use for a replay.
fn replay<P: Puzzle>(problem: Problem, failure: &Failure<P>, locale: Locale) -> Option<Replay> {
    let (board, words) = (failure.result.board, failure.result.run.output.split_whitespace());
    let own_route = words.last().and_then(route::parse).filter(|_| problem == Problem::MarbleRoute);
    let played = own_route.and_then(|route| board.replay_route(problem, &route, locale));
    (failure.result.verdict != Verdict::TimeLimit)
        .then(|| played.unwrap_or_else(|| board.replay(problem, locale)))
}

fn headline<P>(failure: &Failure<P>) -> Message {
    let what = match (failure.result.verdict, &failure.result.run.ending) {
        (Verdict::TimeLimit, _) => message!("ran-too-long", limit = failure.limits.time),
        (Verdict::MemoryLimit, _) => {
            message!("ran-out-of-memory", megabytes = (failure.limits.memory_bytes >> 20) as usize)
        }
        (Verdict::OutputLimit, _) => message!("printed-too-much"),
        (Verdict::RuntimeError, Ending::Crashed(status)) => {
            message!("crashed", status = status.as_str())
        }
        _ => message!("was-wrong"),
    };
    let shrunk = match failure.is_minimal {
        Some(true) => message!("shrunk"),
        Some(false) => message!("partly-shrunk"),
        None => message!("nothing-more"),
    };
    message!("failed-on", what, number = failure.board_number, shrunk)
}
