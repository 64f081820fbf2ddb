//! A round through typed lines, which works on any terminal and through a pipe.

use std::io::{self, BufRead, BufReader, IsTerminal, Read, Stdin, Write};

use anyhow::{Context, Result};

use super::{Frontend, question};
use crate::app::cli::options::parse_route;
use crate::app::cli::output::{self, Out};
use crate::app::cli::terminal::{self, BOLD, wrapped};
use crate::app::message::{Locale, Message, message};
use crate::app::practice::{self, Grade, Standing, Turn};
use crate::app::problem::Problem;
use crate::app::puzzle::{Puzzle, Replay};
use crate::marble::Tilt;
use crate::text::decode::{Decoded, decoded};

const LONGEST_LINE: u64 = 1 << 12;
/// A longer word stands before its start.
const TILT_WORDS: [(&str, &str); 10] = [
    ("LEFT", "L"),
    ("RIGHT", "R"),
    ("UP", "U"),
    ("DOWN", "D"),
    ("왼쪽", "L"),
    ("오른쪽", "R"),
    ("위쪽", "U"),
    ("위", "U"),
    ("아래쪽", "D"),
    ("아래", "D"),
];

pub struct Lines {
    input: BufReader<Decoded<Stdin>>,
    out: Out,
    locale: Locale,
    usage: Message,
}

enum Reply {
    Number(i32),
    /// Tilts, perhaps after their count, as `marble-route` prints them.
    Tilts(Option<i32>, Vec<Tilt>),
    NoWin,
    Undo,
    Restart,
    Hint,
    Help,
    Skip,
    Quit,
}

impl Reply {
    fn parse(line: &str, has_tilts: bool) -> Option<Self> {
        let spelled = |line: String, (word, letter)| line.replace(word, letter);
        let line = TILT_WORDS.into_iter().fold(line.trim().to_uppercase(), spelled);
        let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((&line, ""));
        let tilts = |letters: &str| parse_route(letters).ok().filter(|_| has_tilts);
        Some(match (&*line, first.parse()) {
            ("HINT" | "H" | "?" | "힌트", _) => Self::Hint,
            ("HELP" | "도움말", _) => Self::Help,
            ("SKIP" | "넘기기", _) => Self::Skip,
            ("QUIT" | "Q" | "EXIT" | "종료", _) => Self::Quit,
            ("NONE" | "NO" | "불가능", _) if has_tilts => Self::NoWin,
            ("UNDO" | "되돌리기", _) if has_tilts => Self::Undo,
            ("RESTART" | "처음부터", _) if has_tilts => Self::Restart,
            (_, Ok(number)) if rest.is_empty() => Self::Number(number),
            (_, Ok(number)) => Self::Tilts(Some(number), tilts(rest)?),
            (letters, Err(_)) => Self::Tilts(None, tilts(letters)?),
        })
    }
}

impl Lines {
    pub fn open(problem: Problem, locale: Locale) -> Result<Self> {
        let input = BufReader::new(decoded(io::stdin()));
        let usage = message!("type-" + problem.puzzle());
        let mut lines = Self { input, out: anstream::stdout().lock(), locale, usage };
        lines.help(problem).map(|()| lines)
    }

    fn help(&mut self, problem: Problem) -> Result<()> {
        [practice::rules(problem), self.usage.clone()].iter().try_for_each(|text| self.say(text))
    }

    fn say(&mut self, message: &Message) -> Result<()> {
        Ok(writeln!(self.out, "{}", wrapped(&self.locale.say(message), output::columns(), ""))?)
    }

    fn show(&mut self, replay: &Replay, frame: usize) -> Result<()> {
        let rows = terminal::picture(replay, &replay.frames[frame]);
        rows.iter().try_for_each(|row| Ok(writeln!(self.out, "{}", row.trim_end())?))
    }

    /// The end of the input is a wish to quit.
    fn ask(&mut self, has_tilts: bool) -> Result<Reply> {
        loop {
            if io::stdin().is_terminal() {
                write!(self.out, "> ")?;
                self.out.flush()?;
            }
            let mut bytes = Vec::new();
            let read = (&mut self.input).take(LONGEST_LINE).read_until(b'\n', &mut bytes);
            let length = read.context("cannot read standard input")?;
            anyhow::ensure!(
                (length as u64) < LONGEST_LINE,
                "a line is far longer than any answer; give one answer a line"
            );
            let line = String::from_utf8_lossy(&bytes);
            match Reply::parse(&line, has_tilts) {
                _ if length == 0 => return Ok(Reply::Quit),
                _ if line.trim().is_empty() => {}
                Some(reply) => return Ok(reply),
                None => [message!("not-understood"), self.usage.clone()]
                    .iter()
                    .try_for_each(|message| self.say(message))?,
            }
        }
    }
}

impl Frontend for Lines {
    fn play<P: Puzzle>(&mut self, heading: &str, turn: &mut Turn<P>) -> Result<Option<Grade>> {
        let solution = turn.board.replay(turn.problem, self.locale);
        writeln!(self.out, "\n{BOLD}{heading}{BOLD:#}")?;
        write!(self.out, "{}", terminal::colored(&turn.board.to_string()))?;
        self.say(&question(turn.problem))?;
        let (grade, message) = loop {
            match self.ask(turn.board.as_marble().is_some())? {
                Reply::Quit => return Ok(None),
                Reply::Number(number) => break turn.answer(number),
                Reply::NoWin => break turn.answer(turn.no_win()),
                Reply::Skip => break turn.finish(),
                Reply::Hint => {
                    let hint = turn.hint();
                    if turn.steps_shown > 0 {
                        self.show(&solution, turn.hinted_frame())?;
                    }
                    self.say(&hint)?;
                    continue;
                }
                Reply::Help => {
                    self.help(turn.problem)?;
                    continue;
                }
                Reply::Undo => drop(turn.route.pop()),
                Reply::Restart => turn.restart(),
                Reply::Tilts(Some(number), _) if turn.answer(number).0 == Grade::Wrong => {
                    break turn.answer(number);
                }
                Reply::Tilts(count, tilts) => {
                    tilts.into_iter().for_each(|tilt| turn.tilt(tilt));
                    if count.is_some() {
                        break turn.finish();
                    }
                }
            }
            if let Some(played) = turn.played(self.locale) {
                self.show(&played, played.frames.len() - 1)?;
            }
            // A pipe cannot see that it has lost: its next line is meant for the next board.
            match turn.standing() {
                Standing::Won => break turn.finish(),
                Standing::BlueFell | Standing::OutOfTilts if !io::stdin().is_terminal() => {
                    break turn.finish();
                }
                _ => self.say(&turn.status())?,
            }
        };
        self.say(&message)?;
        if grade != Grade::Right {
            writeln!(self.out)?;
            terminal::draw(&solution, &mut self.out)?;
        }
        Ok(Some(grade))
    }
}
