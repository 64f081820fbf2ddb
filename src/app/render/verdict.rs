//! A judge's report in words, for the terminal and the page alike.

use super::excerpt::{self, printable};
use crate::app::judge::{Conclusion, Ending, Failure, Report, Verdict};
use crate::app::message::{Locale, Message, message};
use crate::app::problem::{Problem, route};
use crate::app::puzzle::{Panel, Puzzle, Replay};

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
    /// Boards to compare: the program's own with the true one, or the failing one with its twin.
    pub panels: Vec<Panel>,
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
            sections.retain(|_| !failure.never_starts);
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
    ReportView {
        verdict,
        title: say(&message!("verdict-" + verdict.name())),
        headline: say(&headline),
        sections,
        replay: failure.and_then(|failure| replay(problem, failure, locale)),
        panels: failure.map_or(Vec::new(), |failure| panels(problem, failure)),
        hint: failure.and_then(|failure| failure.hint.as_ref()).map(|hint| say(&hint.message)),
        findings: findings
            .chain((!report.is_complete).then(|| message!("cut-short")))
            .map(|message| say(&message))
            .collect(),
    }
}

fn panels<P: Puzzle>(problem: Problem, failure: &Failure<P>) -> Vec<Panel> {
    let size_lines = usize::from(failure.result.board.as_marble().is_some());
    let panel = |label, board: P| Panel::new(label, board.to_string().lines().skip(size_lines));
    let beside_twin = |twin: P| {
        let label = message!("label-twin", answer = twin.answer(problem).number);
        panel(message!("label-failing"), failure.result.board).beside(panel(label, twin)).into()
    };
    let own = failure.comparison.as_ref().map(|comparison| comparison.panels.clone());
    let mut panels = failure.twin.map(beside_twin).or(own).unwrap_or_default();
    // Rows that are empty in all of them show nothing, but one is kept as the sky.
    let is_sky = |row: &&Vec<(char, bool)>| row.iter().all(|&(letter, _)| letter == '.');
    let sky = panels.iter().map(|panel| panel.rows.iter().take_while(is_sky).count()).min();
    for panel in &mut panels {
        panel.rows.drain(..sky.unwrap_or(0).saturating_sub(1));
    }
    panels
}

/// A program's own route is played, if it gave one. A slow one has no use for a replay.
fn replay<P: Puzzle>(problem: Problem, failure: &Failure<P>, locale: Locale) -> Option<Replay> {
    let (board, words) = (failure.result.board, failure.result.run.output.split_whitespace());
    let own_route = words.last().and_then(route::parse).filter(|_| problem == Problem::MarbleRoute);
    let played = own_route.and_then(|route| board.replay_route(problem, &route, locale));
    (failure.result.verdict != Verdict::TimeLimit && !failure.never_starts)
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
    if failure.never_starts {
        return message!("never-starts", what);
    }
    let shrunk = match failure.is_minimal {
        Some(true) => message!("shrunk"),
        Some(false) => message!("partly-shrunk"),
        None => message!("nothing-more"),
    };
    message!("failed-on", what, number = failure.board_number, shrunk)
}
