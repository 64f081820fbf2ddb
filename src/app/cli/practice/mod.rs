//! `tiltpop practice`

mod keys;
mod lines;
mod screen;

use std::io::{self, IsTerminal, Write};

use anyhow::{Result, ensure};

use super::options::{Jobs, Seed};
use super::{Status, locale, output, spec};
use crate::app::message::{Message, message};
use crate::app::practice::{self, Grade, Scoreboard, Turn};
use crate::app::problem::Problem;
use crate::app::puzzle::{BoardSpec, Puzzle};

const EXAMPLES: &str = "\
Examples:
  tiltpop practice marble                 start easy, and follow how you do
  tiltpop practice puyo --level 5         start further up
  tiltpop practice puyo --answer 3..6     only such boards

With --seed and no --level, the boards are exactly those that `gen` prints for the same options.
Otherwise they are tidy.";

/// Play or work out boards, and get a score
#[derive(clap::Args)]
#[command(after_help = spec::help(EXAMPLES))]
pub struct Args {
    pub problem: Problem,
    /// How many boards
    #[arg(long, value_name = "N", default_value_t = 10)]
    count: usize,
    /// Start at this level, which then follows how you do; the top one is 8 for marbles, 15 for Puyo
    /// and 24 with no limit [default: 1]
    #[arg(long, value_name = "N", conflicts_with = "spec", value_parser = clap::value_parser!(u8).range(1..))]
    level: Option<u8>,
    #[command(flatten)]
    spec: spec::Args,
    /// Type each answer as a line, even on a terminal
    #[arg(long)]
    typed: bool,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    jobs: Jobs,
}

/// One way of putting boards to a player.
trait Frontend {
    /// `None` if the player leaves before answering.
    fn play<P: Puzzle>(&mut self, heading: &str, turn: &mut Turn<P>) -> Result<Option<Grade>>;

    fn has_left(&self) -> bool {
        false
    }
}

/// The boards that are asked for. `None` if they follow the levels.
fn requested<P: Puzzle>(args: &Args) -> Option<BoardSpec> {
    let spec = args.spec.spec();
    let tidy = BoardSpec { is_tidy: true, ..spec.clone() };
    if args.seed.seed.is_some() && args.level.is_none() {
        Some(spec)
    } else if tidy == (BoardSpec { is_tidy: true, ..BoardSpec::default() }) {
        None
    } else {
        Some(if tidy.boards::<P>(args.problem, 0).is_ok() { tidy } else { spec })
    }
}

pub fn run<P: Puzzle>(args: &Args) -> Result<Status> {
    let top = practice::highest_level(args.problem);
    ensure!(
        args.level.is_none_or(|level| usize::from(level) <= top),
        message!("no-such-level", top)
    );
    args.jobs.start()?;
    let (requested, locale) = (requested::<P>(args), locale::for_people());
    let seed = args.seed.seed.map_or_else(Seed::draw, Ok)?;
    let first = args.level.map_or(1, usize::from);
    let options = requested.as_ref().map_or(format!(" --level {first}"), spec::spelled);
    let mut boards = requested.map(|spec| spec.boards::<P>(args.problem, seed)).transpose()?;
    let mut pose = |score: Scoreboard| {
        let heading =
            locale.say(&message!("board-of", number = score.total + 1, count = args.count));
        Ok(match boards.as_mut().and_then(Iterator::next) {
            Some(board) => (heading, board?),
            None => (
                format!("{heading} | {}", locale.say(&message!("level", level = score.level))),
                practice::posed(args.problem, score.level, seed, score.total),
            ),
        })
    };
    let mut score = Scoreboard::at_level(first);
    let has_keys = io::stdin().is_terminal()
        && io::stdout().is_terminal()
        && std::env::var_os("TERM").is_none_or(|name| name != "dumb");
    let played = if has_keys && !args.typed {
        play_all(args, keys::Keys::open(locale)?, &mut pose, &mut score)
    } else {
        play_all(args, lines::Lines::open(args.problem, locale)?, &mut pose, &mut score)
    };
    // A round that was cut short still has its score.
    let command = format!(
        "tiltpop practice {}{options} --count {} --seed {seed}",
        args.problem.name(),
        args.count
    );
    let [repeat, score] = [message!("repeat-round"), score.message()].map(|it| locale.say(&it));
    output::report(|out| Ok(writeln!(out, "\n{repeat}\n  {command}\n{score}")?))?;
    played.map(|()| Status::AllIsWell)
}

fn play_all<P: Puzzle>(
    args: &Args,
    mut frontend: impl Frontend,
    pose: &mut impl FnMut(Scoreboard) -> Result<(String, P)>,
    score: &mut Scoreboard,
) -> Result<()> {
    while score.total < args.count && !frontend.has_left() {
        let (heading, board) = pose(*score)?;
        let mut turn = Turn::new(args.problem, board);
        let Some(grade) = frontend.play(&heading, &mut turn)? else { break };
        score.record(args.problem, grade, turn.hints);
    }
    Ok(())
}

pub fn question(problem: Problem) -> Message {
    message!("ask-" + problem.name())
}
