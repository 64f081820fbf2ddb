//! The command line's judge, over the sandboxes of `page/judge/referee.ts`.

use std::cell::{Cell, RefCell};
use std::collections::HashSet;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use tiltpop::app::judge::{
    self, Batch, Conclusion, Ending, Kind, Limits, MEGABYTE, Mode, News, Report, Run, Runner,
    RunnerError, Runs, Settings, Source, Verdict, trace,
};
use tiltpop::app::message::Locale;
use tiltpop::app::problem::Problem;
use tiltpop::app::puzzle::{Puzzle, for_puzzle};
use tiltpop::app::render::{html, verdict};

use crate::{Result, about};

const MOST_BOARDS: usize = 2000;
/// How much slower Python is in a browser, at worst.
const PYTHON_SLOWDOWN: u32 = 3;

pub trait Referee {
    /// Takes an [`Order`] and gives a [`Ran`], as JSON.
    fn run(&self, order: &str) -> String;

    fn begins(&self, stage: usize, runs: Option<usize>);
}

#[derive(Deserialize)]
struct Solution {
    problem: Problem,
    name: String,
    code: String,
    is_python: bool,
    syntax_error: Option<String>,
    seed: u64,
}

#[derive(Serialize)]
struct Order<'a> {
    input: &'a str,
    mode: String,
    millis: f64,
    bytes: u64,
    /// Whether it needs a sandbox that has run nothing yet.
    is_first: bool,
}

#[derive(Deserialize)]
struct Ran {
    ending: String,
    status: i32,
    output: String,
    errors: String,
    millis: f64,
    written_file: Option<String>,
    was_given_file: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Checked {
    /// In both languages, so that it outlasts a change of language.
    Report { verdict: &'static str, en: String, ko: String },
    /// Its failure came of the runs before it.
    Unsteady {},
}

struct InBrowser<'a> {
    referee: &'a dyn Referee,
    source: Source,
    limits: Limits,
    is_python: bool,
    was_given_file: Cell<bool>,
    /// The answer to an input, if an output is right for it.
    if_right: &'a dyn Fn(&str, &str) -> Option<i32>,
    right_answers: RefCell<HashSet<i32>>,
}

impl InBrowser<'_> {
    fn once(&self, input: &str, mode: Mode, time: Duration, is_first: bool) -> Result<Run> {
        let (millis, bytes) = (time.as_secs_f64() * 1000.0, self.limits.memory_bytes);
        let order = Order { input, mode: format!("{mode:?}"), millis, bytes, is_first };
        let ran: Ran = serde_json::from_str(&self.referee.run(&serde_json::to_string(&order)?))?;
        self.was_given_file.set(ran.was_given_file);
        let ending = match &*ran.ending {
            "out-of-time" => Ending::OutOfTime,
            "flooded" => Ending::Flooded,
            _ if ran.status == 0 => Ending::Finished,
            _ => Ending::Crashed(format!("exit status: {}", ran.status)),
        };
        let time = Duration::try_from_secs_f64(ran.millis / 1000.0)?;
        let right = (ending == Ending::Finished).then(|| (self.if_right)(input, &ran.output));
        self.right_answers.borrow_mut().extend(right.flatten());
        let Ran { output, errors, written_file, .. } = ran;
        Ok(Run { errors, written_file, ..Run::new(ending, output, time) })
    }

    /// A new Python takes seconds to start, so only the board that is blamed gets one.
    fn passes_anew(&self, input: &str) -> Result<bool> {
        let run = self.once(input, Mode::Fresh, self.limits.time, true)?;
        Ok(run.ending == Ending::Finished && (self.if_right)(input, &run.output).is_some())
    }
}

impl Runner for InBrowser<'_> {
    fn limits(&self) -> Limits {
        self.limits
    }

    fn offers(&self, mode: Mode) -> bool {
        match mode {
            Mode::Fresh => true,
            Mode::Warm => !self.is_python,
            Mode::Watched | Mode::Recorded => self.is_python,
            Mode::Checked | Mode::Traced => false,
        }
    }

    fn source(&self) -> Option<&Source> {
        Some(&self.source)
    }

    fn run(&self, batch: &Batch) -> std::result::Result<(), RunnerError> {
        let is_first = batch.mode == Mode::Fresh && !self.is_python;
        batch.one_by_one(|input| self.once(input, batch.mode, batch.time, is_first))
    }
}

/// Takes a [`Solution`] and gives a [`Checked`], as JSON.
pub fn check(solution: &str, referee: &dyn Referee) -> Result<String> {
    let solution: Solution = serde_json::from_str(solution)?;
    Ok(serde_json::to_string(&for_puzzle!(solution.problem, judged(solution, referee))?)?)
}

fn judged<P: Puzzle>(solution: Solution, referee: &dyn Referee) -> Result<Checked> {
    let Solution { problem, name, code, is_python, syntax_error, seed } = solution;
    let source = Source { name, text: code, warnings: String::new() };
    if let Some(errors) = syntax_error {
        let observations = Vec::from_iter(trace::compile_error(&source, &errors));
        let report = Report::<P> { observations, ..Report::of(Conclusion::CompileError(errors)) };
        return Ok(shown(problem, &report, true));
    }
    let time = problem.script_time_limit();
    let limits = match is_python {
        true => Limits {
            time: time * PYTHON_SLOWDOWN,
            memory_bytes: problem.python_megabytes() * MEGABYTE,
        },
        false => Limits { time, memory_bytes: 0 },
    };
    let runs = Runs::UpTo(MOST_BOARDS);
    let settings = Settings::<P> { problem, seed, runs, own_boards: None, is_scored: false };
    let if_right = &|input: &str, output: &str| {
        let (board, words) = (P::from_own_text(input)?, Vec::from_iter(output.split_whitespace()));
        board.accepts(problem, &words).then(|| board.answer(problem).number)
    };
    let (was_given_file, right_answers) = Default::default();
    let runner =
        InBrowser { referee, source, limits, is_python, was_given_file, if_right, right_answers };
    let on_news = |news: News<P>| {
        if let News::Begins(stage, runs) = news {
            referee.begins(stage as usize, runs);
        }
    };
    let mut report = Report { warm_runs: None, ..judge::judge(&runner, &settings, &on_news)? };
    if let Some(failure) = report.failure()
        && is_python
        && !failure.result.verdict.is_overrun()
        && runner.passes_anew(&failure.result.board.to_string())?
    {
        return Ok(Checked::Unsteady {});
    }
    let could_be_memory = matches!(report.verdict(), Verdict::Accepted | Verdict::TimeLimit);
    let remarks = [
        runner.was_given_file.get().then(|| about("forgave-input-file", "")),
        (could_be_memory && !is_python).then(|| about("page-unmeasured", "")),
    ];
    report.observations.extend(remarks.into_iter().flatten().map(|one| Kind::Source.says(one)));
    Ok(shown(problem, &report, runner.right_answers.borrow().len() >= judge::BEYOND_LUCK))
}

fn shown<P: Puzzle>(problem: Problem, report: &Report<P>, has_verdict: bool) -> Checked {
    let [en, ko] = [Locale::English, Locale::Korean].map(|locale| {
        let mut view = verdict::view(problem, report, locale);
        if !has_verdict {
            view.title = locale.say(&about("page-no-verdict", ""));
            view.headline = locale.say(&about("page-may-be-the-browser", &view.headline));
        }
        html::report(Some(&view), view.replay.as_ref(), locale).into_string()
    });
    Checked::Report { verdict: if has_verdict { report.verdict().name() } else { "none" }, en, ko }
}
