//! A round on a terminal, with arrow keys. No letter is needed, since a Korean keyboard may be
//! typing Hangul.

use std::time::Duration;

use anstyle::{AnsiColor, Style};
use anyhow::Result;
use crossterm::event::KeyCode;

use super::screen::Screen;
use super::{Frontend, question};
use crate::app::cli::output;
use crate::app::cli::terminal::{self, BOLD, wrapped};
use crate::app::message::{Locale, Message, message};
use crate::app::practice::{self, Grade, Standing, Turn};
use crate::app::puzzle::{Frame, Piece, Puzzle, Replay, State};
use crate::marble::Tilt;

const ONE_CELL: Duration = Duration::from_millis(35);
const ONE_FRAME: Duration = Duration::from_millis(800);
const DIM: Style = Style::new().dimmed();
const NO_BREAK: &str = "\u{A0}";
const ARROWS: [KeyCode; 4] = [KeyCode::Left, KeyCode::Right, KeyCode::Up, KeyCode::Down];

pub struct Keys {
    screen: Screen,
    locale: Locale,
    has_left: bool,
    /// The text above the board, and below it.
    above: String,
    below: String,
}

impl Keys {
    pub fn open(locale: Locale) -> Result<Self> {
        Ok(Self {
            screen: Screen::open()?,
            locale,
            has_left: false,
            above: String::new(),
            below: String::new(),
        })
    }

    fn prose(&self, message: &Message, style: Style) -> String {
        styled_lines(&self.locale.say(message), style)
    }

    /// No line breaks between a key and its meaning.
    fn key_list(&self, message: &Message) -> String {
        let list = self.locale.say(message);
        let keys = Vec::from_iter(list.split(" | ").map(|key| key.replace(' ', NO_BREAK)));
        styled_lines(&keys.join(" | "), DIM).replace(NO_BREAK, " ")
    }

    fn draw(&self, replay: &Replay, frame: &Frame, caption: &str) -> Result<()> {
        let board: String =
            terminal::picture(replay, frame).iter().map(|row| format!("  {row}\n")).collect();
        self.screen.draw(&format!("{}\n{board}  {caption}\n{}", self.above, self.below))
    }

    /// Rolls the marbles to where the frame has them. A key skips to the end.
    fn roll(&mut self, replay: &Replay, frame: &Frame) -> Result<()> {
        for moment in (1..).map_while(|cells| part_way(frame, cells)) {
            self.draw(replay, &moment, "")?;
            self.screen.pause(ONE_CELL)?;
        }
        Ok(())
    }

    /// `None` if the player leaves.
    fn answer<P: Puzzle>(
        &mut self,
        turn: &mut Turn<P>,
        solution: &Replay,
    ) -> Result<Option<(Grade, Message)>> {
        let has_tilts = turn.board.as_marble().is_some();
        let keys = self.key_list(&message!("keys-" + turn.problem.puzzle()));
        let (mut typed, mut hint, mut has_tilted) = (String::new(), None, false);
        loop {
            let played = turn.played(self.locale);
            let (replay, frame) =
                played.as_ref().map_or((solution, turn.hinted_frame()), |played| {
                    (played, played.frames.len() - 1)
                });
            let status = match (has_tilts, &*typed) {
                (true, "") => self.prose(&turn.status(), Style::new()),
                _ => format!("{}: {typed}_\n", self.locale.say(&message!("your-answer"))),
            };
            let hint_line = hint
                .as_ref()
                .map_or("\n".into(), |hint| self.prose(hint, AnsiColor::Cyan.on_default()));
            self.below = format!("{status}{hint_line}{keys}");
            if std::mem::take(&mut has_tilted) {
                self.roll(replay, &replay.frames[frame])?;
            }
            if turn.standing() == Standing::Won {
                return Ok(Some(turn.finish()));
            }
            self.draw(replay, &replay.frames[frame], &crate::marble::spelled(&turn.route))?;
            let key = self.screen.key()?;
            hint = hint.filter(|_| key == KeyCode::Null || !has_tilts);
            match key {
                KeyCode::Esc => return Ok(None),
                KeyCode::Tab => return Ok(Some(turn.finish())),
                KeyCode::Char('-') if has_tilts => return Ok(Some(turn.answer(turn.no_win()))),
                KeyCode::Enter if !typed.is_empty() => {
                    return Ok(Some(turn.answer(typed.parse()?)));
                }
                KeyCode::Char(digit @ '0'..='9') if typed.len() < 3 => typed.push(digit),
                KeyCode::Backspace if !typed.is_empty() => drop(typed.pop()),
                KeyCode::Backspace => drop(turn.route.pop()),
                KeyCode::Char(' ') if has_tilts => turn.restart(),
                KeyCode::Char('?') => hint = Some(turn.hint()),
                _ => {
                    let tilt =
                        ARROWS.iter().position(|&arrow| arrow == key).map(|at| Tilt::ALL[at]);
                    if let Some(tilt) = tilt.filter(|&tilt| turn.would_move(tilt)) {
                        turn.tilt(tilt);
                        has_tilted = true;
                    }
                }
            }
        }
    }

    /// Plays a replay from a frame, until a key takes over.
    fn review(&mut self, replay: &Replay, mut frame: usize) -> Result<()> {
        let (last, mut is_playing) = (replay.frames.len() - 1, true);
        loop {
            self.draw(replay, &replay.frames[frame], &replay.frames[frame].caption())?;
            is_playing = is_playing && frame < last && !self.screen.pause(ONE_FRAME)?;
            match if is_playing { KeyCode::Right } else { self.screen.key()? } {
                KeyCode::Right if frame < last => {
                    frame += 1;
                    self.roll(replay, &replay.frames[frame])?;
                }
                KeyCode::Left => frame = frame.saturating_sub(1),
                key @ (KeyCode::Enter | KeyCode::Esc) => {
                    self.has_left = key == KeyCode::Esc;
                    return Ok(());
                }
                _ => {}
            }
        }
    }
}

/// A frame when its marbles have rolled only so many cells; `None` once all have stopped.
fn part_way(frame: &Frame, cells: usize) -> Option<Frame> {
    let toward = |from: usize, to: usize| to.clamp(from.saturating_sub(cells), from + cells);
    let rolling = |piece: &Piece| match piece.state {
        State::Rolled { from } | State::Sunk { from } => {
            let at = (toward(from.0, piece.at.0), toward(from.1, piece.at.1));
            if at == piece.at {
                *piece
            } else {
                Piece { at, state: State::Rolled { from }, ..*piece }
            }
        }
        _ => *piece,
    };
    let pieces: Vec<_> = frame.pieces.iter().map(rolling).collect();
    let is_rolling = pieces.iter().zip(&frame.pieces).any(|(now, end)| now.at != end.at);
    is_rolling.then(|| Frame { pieces, ..frame.clone() })
}

fn styled_lines(text: &str, style: Style) -> String {
    let text = wrapped(text, output::columns().saturating_sub(1), "");
    text.lines().map(|line| format!("{style}{line}{style:#}\n")).collect()
}

impl Frontend for Keys {
    fn play<P: Puzzle>(&mut self, heading: &str, turn: &mut Turn<P>) -> Result<Option<Grade>> {
        let [rules, question] =
            [(practice::rules(turn.problem), DIM), (question(turn.problem), Style::new())]
                .map(|(message, style)| self.prose(&message, style));
        self.above = format!("{BOLD}{heading}{BOLD:#}\n{rules}{question}");
        let solution = turn.board.replay(turn.problem, self.locale);
        let Some((grade, message)) = self.answer(turn, &solution)? else { return Ok(None) };

        let color = match grade {
            Grade::Right => AnsiColor::Green,
            Grade::Longer => AnsiColor::Yellow,
            Grade::Wrong => AnsiColor::Red,
        };
        let own = turn
            .played(self.locale)
            .filter(|_| grade == Grade::Right && turn.standing() == Standing::Won);
        let summary = if own.is_some() {
            String::new()
        } else {
            wrapped(&solution.summary, output::columns().saturating_sub(1), "")
        };
        self.below = format!(
            "{}{summary}\n{}",
            self.prose(&message, color.on_default().bold()),
            self.key_list(&message!("keys-review"))
        );
        match own {
            Some(own) => self.review(&own, own.frames.len() - 1),
            None => self.review(&solution, 0),
        }?;
        Ok(Some(grade))
    }

    fn has_left(&self) -> bool {
        self.has_left
    }
}
