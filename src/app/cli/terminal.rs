//! Draws a replay's frames side by side as text. Colour only repeats what the marks say.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use textwrap::core::display_width;

use super::{locale, output};
use crate::app::message::message;
use crate::app::puzzle::{Frame, Panel, Replay, State};

const GUTTER: usize = 3;
pub const BOLD: Style = Style::new().bold();

/// Prose, broken at words. Lines after the first start with `indent`.
pub fn wrapped(text: &str, columns: usize, indent: &str) -> String {
    let options = textwrap::Options::new(columns.max(20))
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(text, options.subsequent_indent(indent))
}

pub fn draw(replay: &Replay, out: &mut impl Write) -> io::Result<()> {
    let panels = Vec::from_iter(replay.frames.iter().map(|frame| panel(replay, frame)));
    side_by_side(&panels, out)?;
    let columns = output::columns();
    writeln!(out)?;
    if replay.frames.len() > 1 {
        writeln!(out, "{}", wrapped(&format!("({})", replay.legend), columns, " "))?;
    }
    writeln!(out, "{BOLD}{}{BOLD:#}", wrapped(&replay.summary, columns, ""))
}

/// A board's text, with only colour added.
pub fn colored(board: &str) -> String {
    let cell = |letter: char| match letter.is_ascii_uppercase() {
        true => format!("{0}{letter}{0:#}", style_of(letter)),
        false => letter.into(),
    };
    board.chars().map(cell).collect()
}

pub fn draw_panels(panels: &[Panel], out: &mut impl Write) -> io::Result<()> {
    let cell = |&(letter, is_marked): &(char, bool)| {
        let style = if is_marked { style_of(letter).invert() } else { style_of(letter) };
        format!("{style}{letter}{style:#}{}", if is_marked { '!' } else { ' ' })
    };
    let lines = |Panel { label, rows }: &Panel| {
        let rows = rows.iter().map(|row| row.iter().map(cell).collect());
        [format!("{BOLD}{}{BOLD:#}", locale::say(label))].into_iter().chain(rows).collect()
    };
    side_by_side(&Vec::from_iter(panels.iter().map(lines)), out)?;
    if panels.iter().any(Panel::has_marks) {
        writeln!(out, "({})", locale::say(&message!("panel-legend")))?;
    }
    Ok(())
}

fn side_by_side(panels: &[Vec<String>], out: &mut impl Write) -> io::Result<()> {
    let width = panels.iter().flatten().map(|line| display_width(line)).max().unwrap_or(0) + GUTTER;
    for (number, shelf) in panels.chunks(((output::columns() + GUTTER) / width).max(1)).enumerate()
    {
        if number > 0 {
            writeln!(out)?;
        }
        for index in 0..shelf.iter().map(Vec::len).max().unwrap_or(0) {
            let mut line = String::new();
            for text in shelf.iter().map(|panel| panel.get(index).map_or("", String::as_str)) {
                line.extend([text, &" ".repeat(width - display_width(text))]);
            }
            writeln!(out, "{}", line.trim_end())?;
        }
    }
    Ok(())
}

fn panel(replay: &Replay, frame: &Frame) -> Vec<String> {
    let title = format!("{BOLD}{}{BOLD:#}", frame.title);
    [vec![title], picture(replay, frame), frame.captions.clone()].concat()
}

/// One frame's rows, with no title.
pub fn picture(replay: &Replay, frame: &Frame) -> Vec<String> {
    let cell = |letter: char, style: Style, mark: char| format!("{style}{letter}{style:#}{mark}");
    let plain = |&letter: &char| cell(letter, style_of(letter), ' ');
    let mut grid: Vec<Vec<_>> =
        replay.scenery.iter().map(|row| row.iter().map(plain).collect()).collect();
    for piece in &frame.pieces {
        if let State::Rolled { from } | State::Sunk { from } = piece.state {
            let arrow = cell(arrow(from, piece.at), style_of(piece.letter), ' ');
            for row in &mut grid[from.0.min(piece.at.0)..=from.0.max(piece.at.0)] {
                row[from.1.min(piece.at.1)..=from.1.max(piece.at.1)].fill(arrow.clone());
            }
        }
    }
    for piece in &frame.pieces {
        let style = style_of(piece.letter);
        grid[piece.at.0][piece.at.1] = match piece.state {
            State::Gone => continue,
            State::Popping | State::Sunk { .. } => cell(piece.letter, style.invert(), '*'),
            State::Fallen => cell(piece.letter, style, 'v'),
            State::Resting | State::Rolled { .. } => plain(&piece.letter),
        };
    }
    grid[replay.first_row()..].iter().map(|row| row.concat()).collect()
}

fn arrow(from: (usize, usize), to: (usize, usize)) -> char {
    match (from.0 == to.0, from < to) {
        (true, false) => '<',
        (true, true) => '>',
        (false, false) => '^',
        (false, true) => 'v',
    }
}

fn style_of(letter: char) -> Style {
    let color = match letter {
        'R' => AnsiColor::Red,
        'G' => AnsiColor::Green,
        'B' => AnsiColor::BrightBlue,
        'P' => AnsiColor::Magenta,
        'Y' => AnsiColor::Yellow,
        'O' => return BOLD,
        _ => return Style::new().dimmed(),
    };
    color.on_default().bold()
}
