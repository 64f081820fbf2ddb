//! One move of a practice round. The page keeps the round, and stores it as it is.

use serde::{Deserialize, Serialize};
use tiltpop::app::message::Message;
use tiltpop::app::practice::{self, Grade, Scoreboard, Standing, Turn};
use tiltpop::app::problem::{Problem, route};
use tiltpop::app::puzzle::{Puzzle, for_puzzle};
use tiltpop::app::render::html::{self, PlayedFrame};
use tiltpop::marble::Tilt;

use crate::{Reply, Request, Result, reply};

const DAILY_LEVEL: usize = 5;
/// The first board of all has a step that is shown, and one that follows from it.
const FIRST_DEPTH: usize = 2;

#[derive(Deserialize)]
struct Move {
    /// `None` starts one.
    round: Option<Round>,
    seed: u64,
    is_daily: bool,
    action: Action,
}

/// Browsers keep this, so later releases must go on reading it.
#[derive(Deserialize, Serialize)]
struct Round {
    seed: u64,
    score: Scoreboard,
    board: String,
    route: String,
    hints: usize,
    ending: Option<Ending>,
    /// Whether it was won the long way before. Only that first win is scored.
    #[serde(default)]
    is_retry: bool,
}

#[derive(Clone, Copy, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Ending {
    Answer(i32),
    Finish,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Action {
    Look,
    Tilt(String),
    Undo,
    Restart,
    Hint,
    Answer(i32),
    NoWin,
    GiveUp,
    Next,
    Retry,
}

#[derive(Serialize)]
struct View {
    round: Round,
    drawing: String,
    frame: PlayedFrame,
    /// What is in each cell now, for a screen reader.
    rows: Vec<String>,
    status: String,
    standing: Standing,
    hint: Option<String>,
    /// The tilt to show: for a hint, and to teach the first move of all.
    tip: Option<char>,
    result: Option<Outcome>,
}

#[derive(Serialize)]
struct Outcome {
    grade: Grade,
    message: String,
    /// The solution, with the answer in words.
    frames: Vec<PlayedFrame>,
    summary: String,
}

impl Round {
    fn first<P: Puzzle>(problem: Problem, seed: u64, is_daily: bool) -> Self {
        if is_daily {
            return Self::posed::<P>(problem, seed, Scoreboard::at_level(DAILY_LEVEL));
        }
        let teaches =
            |&seed: &u64| practice::posed::<P>(problem, 1, seed, 0).depth() == FIRST_DEPTH;
        let seed = (seed..).find(teaches).expect("a third of all seeds do");
        Self::posed::<P>(problem, seed, Scoreboard::at_level(1))
    }

    fn posed<P: Puzzle>(problem: Problem, seed: u64, score: Scoreboard) -> Self {
        let board = practice::posed::<P>(problem, score.level, seed, score.total).to_string();
        Self { seed, score, board, route: String::new(), hints: 0, ending: None, is_retry: false }
    }
}

impl Ending {
    fn worth<P: Puzzle>(self, turn: &Turn<P>) -> (Grade, Message) {
        match self {
            Self::Answer(number) => turn.answer(number),
            Self::Finish => turn.finish(),
        }
    }
}

pub fn play(request: &str) -> Reply {
    reply(request, |request: Request<Move>| for_puzzle!(request.problem, view_after(request)))
}

fn view_after<P: Puzzle>(request: Request<Move>) -> Result<View> {
    let Request { locale, problem, rest: Move { round, seed, is_daily, action } } = request;
    let first = || Round::first::<P>(problem, seed, is_daily);
    let mut round = match (round.unwrap_or_else(first), &action) {
        (round @ Round { ending: Some(_), .. }, Action::Next) => {
            Round::posed::<P>(problem, round.seed, round.score)
        }
        (round @ Round { ending: Some(_), .. }, Action::Retry) => {
            Round { route: String::new(), ending: None, is_retry: true, ..round }
        }
        (round, _) => round,
    };
    let mut turn = Turn {
        hints: round.hints,
        ..Turn::new(problem, P::from_own_text(&round.board).ok_or("that is no board")?)
    };
    route::parse(&round.route)
        .ok_or("that is no route")?
        .into_iter()
        .for_each(|tilt| turn.tilt(tilt));

    let mut hint = None;
    if round.ending.is_none() {
        match action {
            Action::Look | Action::Next | Action::Retry => {}
            Action::Tilt(letter) => {
                let tilt: Tilt = letter.parse()?;
                if turn.would_move(tilt) {
                    turn.tilt(tilt);
                }
            }
            Action::Undo => drop(turn.route.pop()),
            Action::Restart => turn.route.clear(),
            Action::Hint => hint = Some(turn.hint()),
            Action::Answer(number) => round.ending = Some(Ending::Answer(number)),
            Action::NoWin => round.ending = Some(Ending::Answer(turn.no_win())),
            Action::GiveUp => round.ending = Some(Ending::Finish),
        }
        round.ending =
            round.ending.or((turn.standing() == Standing::Won).then_some(Ending::Finish));
        if let Some(ending) = round.ending.filter(|_| !round.is_retry) {
            round.score.record(problem, ending.worth(&turn).0, turn.hints);
        }
        (round.route, round.hints) =
            (turn.route.iter().map(|tilt| tilt.letter()).collect(), turn.hints);
    }

    let (solution, played) = (turn.board.replay(problem, locale), turn.played(locale));
    let hinted = hint.as_ref().and_then(|hint| hint.frame).unwrap_or(0);
    let frame =
        played.as_ref().and_then(|played| played.frames.last()).unwrap_or(&solution.frames[hinted]);
    let result = round.ending.map(|ending| ending.worth(&turn)).map(|(grade, message)| Outcome {
        grade,
        message: locale.say(&message),
        frames: solution.frames.iter().map(html::played).collect(),
        summary: solution.summary.clone(),
    });
    let is_first_move = !is_daily && round.score.total == 0 && turn.route.is_empty();
    let tip = turn.best_tilt().filter(|_| hint.is_some() || is_first_move);
    Ok(View {
        tip: tip.map(Tilt::letter),
        drawing: html::drawing(&solution, locale).into_string(),
        frame: html::played(frame),
        rows: solution.letters(frame),
        status: locale.say(&turn.status()),
        standing: turn.standing(),
        hint: hint.map(|hint| locale.say(&hint.message)),
        result,
        round,
    })
}
