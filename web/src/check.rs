//! The command line's judge, over a runner in the page's worker.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use tiltpop::app::judge::{
    self, Batch, Conclusion, Ending, Limits, Mode, News, Report, Run, Runner, RunnerError, Runs,
    Settings, Source, trace,
};
use tiltpop::app::puzzle::{Puzzle, for_puzzle};
use tiltpop::app::render::{html, verdict};
use wasm_bindgen::prelude::*;

use crate::{Reply, Request, Result, reply};

const MOST_BOARDS: usize = 2000;

#[wasm_bindgen]
extern "C" {
    /// `Referee` in `page/worker.ts`.
    pub type Referee;

    /// A [`Reported`], as JSON.
    #[wasm_bindgen(method, catch)]
    fn run(
        this: &Referee,
        input: &str,
        millis: f64,
        mode: &str,
    ) -> std::result::Result<String, JsValue>;

    #[wasm_bindgen(method)]
    fn stage(this: &Referee, stage: usize, runs: Option<usize>);
}

#[derive(Deserialize)]
struct Solution {
    name: String,
    code: String,
    is_python: bool,
    syntax_error: Option<String>,
    seed: u64,
}

#[derive(Deserialize)]
struct Reported {
    ending: String,
    output: String,
    errors: String,
    millis: f64,
}

#[derive(Serialize)]
struct Checked {
    verdict: &'static str,
    markup: String,
}

struct InWorker<'a> {
    referee: &'a Referee,
    source: Source,
    limits: Limits,
    is_python: bool,
}

impl Runner for InWorker<'_> {
    fn limits(&self) -> Limits {
        self.limits
    }

    fn offers(&self, mode: Mode) -> bool {
        mode == Mode::Fresh || self.is_python && matches!(mode, Mode::Watched | Mode::Recorded)
    }

    fn source(&self) -> Option<&Source> {
        Some(&self.source)
    }

    fn run(&self, batch: &Batch) -> std::result::Result<Vec<Run>, RunnerError> {
        batch.one_by_one(|input| {
            let millis = batch.time.as_secs_f64() * 1000.0;
            let reported = self
                .referee
                .run(input, millis, &format!("{:?}", batch.mode))
                .map_err(|_| "the runner stopped")?;
            let Reported { ending, output, errors, millis } = serde_json::from_str(&reported)?;
            let ending = match &*ending {
                "finished" => Ending::Finished,
                "out-of-time" => Ending::OutOfTime,
                "flooded" => Ending::Flooded,
                _ => Ending::Crashed("exit status: 1".into()),
            };
            Ok(Run {
                errors,
                ..Run::new(ending, output, Duration::try_from_secs_f64(millis / 1000.0)?)
            })
        })
    }
}

pub fn check(request: &str, referee: &Referee) -> Reply {
    reply(request, |request: Request<Solution>| {
        for_puzzle!(request.problem, judged(request, referee))
    })
}

fn judged<P: Puzzle>(request: Request<Solution>, referee: &Referee) -> Result<Checked> {
    let Request { locale, problem, rest: Solution { name, code, is_python, syntax_error, seed } } =
        request;
    let source = Source { name, text: code, warnings: String::new() };
    let report = if let Some(errors) = syntax_error {
        let observations = Vec::from_iter(trace::compile_error(&source, &errors));
        Report { observations, ..Report::of(Conclusion::CompileError(errors)) }
    } else {
        // Python is about half as fast in a browser.
        let time = problem.script_time_limit() * if is_python { 2 } else { 1 };
        let limits = Limits { time, memory_bytes: 0 };
        let settings = Settings::<P> {
            problem,
            seed,
            runs: Runs::UpTo(MOST_BOARDS),
            own_boards: None,
            is_scored: false,
        };
        let runner = InWorker { referee, source, limits, is_python };
        let on_news = |news: News<P>| {
            if let News::Begins(stage, runs) = news {
                referee.stage(stage as usize, runs);
            }
        };
        Report { warm_runs: None, ..judge::judge(&runner, &settings, &on_news)? }
    };
    let view = verdict::view(problem, &report, locale);
    let markup = html::report(Some(&view), view.replay.as_ref(), locale).into_string();
    Ok(Checked { verdict: report.verdict().name(), markup })
}
