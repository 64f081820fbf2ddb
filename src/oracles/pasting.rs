//! Boards as people paste them: wrapped in generated decoration, and one of them often spoilt.

use std::fmt::Display;
use std::str::FromStr;

use super::reader::{Source, check_reader};
use crate::generate::Rng;
use crate::text::{Options, Reader};
use crate::{marble, puyo};

const NAMES: [&str; 8] = ["text", "board", "case", "input", "grid", "g", "r", "예제"];
const TITLES: [&str; 7] = ["Input", "예제 입력 1", "## Case 2", "```", "Output:", "3", "-----"];
/// What a spoiler writes with. It also draws any character at all.
const STRAYS: [&str; 14] =
    ["", " ", "\t", ",", "0", "#", ".", "R", "\0", "\n", "red ", "빈", "\x1B[41m", "<td class=a>"];

/// Wrapped boards are read as they are. If one is spoilt, no answer passes for another board's.
pub fn check(seed: u64) {
    let rng = &mut Rng::new(seed, 0);
    let count = rng.within(1..=4);
    if rng.percent(50) {
        let fields: Vec<_> = (0..count).map(|_| puyo::generate::sample(rng)).collect();
        paste(rng, &fields, puyo::read::read_with);
    } else {
        let boards: Vec<_> = (0..count).map(|_| marble::generate::sample(rng)).collect();
        paste(rng, &boards, marble::read::read_with);
    }
}

fn paste<B: Copy + Display + FromStr, E: Display>(
    rng: &mut Rng,
    boards: &[B],
    open: fn(Source, Options) -> Reader<Source, B, E>,
) {
    let victim = rng.percent(70).then(|| rng.below(boards.len()));
    let (mut text, mut last_lines, is_plain) = (String::new(), Vec::new(), rng.percent(50));
    for (index, board) in boards.iter().enumerate() {
        let mut lines: Vec<_> = board.to_string().lines().map(String::from).collect();
        if victim == Some(index) {
            lines = spoilt(rng, lines);
        }
        if rng.percent(60) {
            text += &format!("{}\n", if rng.percent(50) { rng.pick(&TITLES) } else { "" });
        }
        let is_bare = is_plain || victim == Some(index);
        text +=
            &if is_bare { lines.join("\n") + "\n" } else { format!("\n{}\n", wrapped(rng, lines)) };
        last_lines.push(text.lines().count());
    }
    let text = text.replace('\n', rng.pick(&["\n", "\n", "\r\n"]));
    for names_lines in [true, false] {
        let options = Options { names_lines, ..Options::default() };
        let (read, notes, refusal) = check_reader(text.as_bytes(), |source| open(source, options));
        // A lone board's note says which lines were read.
        let is_alone = read.len() == 1 && refusal.is_none();
        for (place, (board, line, is_named)) in read.iter().enumerate() {
            let owner = last_lines.partition_point(|last| last < line);
            assert!(
                victim == Some(owner) || *board == boards[owner].to_string(),
                "line {line} is misread:\n{text}"
            );
            let is_placed = place == owner || *is_named && names_lines || is_alone;
            assert!(is_placed, "line {line} passes for board {place}:\n{text}");
        }
        match refusal {
            Some(refusal) if !names_lines && refusal.contains("room for one") => {}
            Some(refusal) => assert!(victim.is_some(), "refused with {refusal:?}:\n{text}"),
            None if is_alone && boards.len() > 1 => assert!(!notes.is_empty(), "silent:\n{text}"),
            None => assert!(
                read.len() == boards.len() || names_lines && victim.is_some(),
                "lost:\n{text}"
            ),
        }
    }
}

/// A few edits of any kind, each to one line or to many. They may do anything but erase the board:
/// as much text is left as it had cells, unless all 12 of its lines are.
fn spoilt(rng: &mut Rng, whole: Vec<String>) -> Vec<String> {
    let stray =
        |rng: &mut Rng| match char::from_u32(rng.within(0x21..=0x1F64F) as u32 >> rng.below(11)) {
            Some(any) if any.is_alphanumeric() || any.is_ascii_graphic() => any.to_string(),
            _ => rng.pick(&STRAYS).into(),
        };
    let mut lines = whole.clone();
    for _ in 0..rng.within(1..=3) {
        let (last, any) = (lines.len() - 1, rng.below(lines.len()));
        let (from, to) = rng.pick(&[(0, last), (0, last), (any, any), (any, last), (0, any)]);
        let (kind, one, script) = (rng.below(8), stray(rng), [(); 8].map(|()| stray(rng)));
        let spelt =
            |cell| ".RGBPY#O".find(cell).map_or(String::from(cell), |at| script[at].clone());
        for (number, line) in (1..).zip(&mut lines[from..=to]) {
            let mut cells = Vec::from_iter(line.chars().map(String::from));
            let at = rng.below(cells.len() + 1);
            match kind {
                0 => cells.insert(at, stray(rng)),
                1 => cells.splice(at..cells.len().min(at + 1), [one.clone()]).for_each(drop),
                2 => cells.push(format!(" {}", stray(rng))),
                3 => cells = vec![format!("{number},{}", cells.join(",").replace('.', ""))],
                4 => cells = vec![line.replace('.', &one)],
                _ => cells = line.chars().map(spelt).collect(),
            }
            *line = cells.concat();
        }
        match rng.below(12) {
            0 => lines = vec![lines.join(&one)],
            1 if last > 0 => _ = lines.remove(any),
            2 => lines.insert(any, lines[any].clone()),
            _ => {}
        }
    }
    let shown = lines
        .concat()
        .replace([' ', '\t', '\n', '\0'], "")
        .replace("\x1B[41m", "")
        .replace("<tdclass=a>", "");
    let cells = whole.iter().filter(|row| !row.contains(' ')).map(String::len).sum();
    if shown.chars().count() >= cells || lines.len() >= 12 { lines } else { whole }
}

fn wrapped(rng: &mut Rng, mut lines: Vec<String>) -> String {
    let (name, quote) = (rng.pick(&NAMES), rng.pick(&["\"", "'", "`"]));
    if rng.percent(25) {
        let (open, between, close) = match rng.below(4) {
            0 => (format!("[{quote}"), format!("{quote}, {quote}"), format!("{quote}]")),
            1 => (format!("[\n  {quote}"), format!("{quote},\n  {quote}"), format!("{quote}\n]")),
            2 => ("<tr><td>".into(), "</td><td>".into(), "</td></tr>".into()),
            _ => {
                (String::new(), rng.pick(&[",", ";", "\t", " ", ", ", " | "]).into(), String::new())
            }
        };
        for row in lines.iter_mut().filter(|line| !line.contains(' ')) {
            let cells: Vec<_> = row.chars().map(String::from).collect();
            *row = format!("{open}{}{close}", cells.join(&between));
        }
        return lines.join("\n");
    }
    let indent = " ".repeat(rng.below(5));
    let mark = rng.pick(&["#", "//", "///", " *", ">", "> >", "--", ";", "%", "REM", "|", "-"]);
    let tag = rng.pick(&["p", "div", "li", "row", "code"]);
    let (open, between, close) = match rng.below(11) {
        0 => (format!("{indent}{mark} "), format!("\n{indent}{mark} "), String::new()),
        1 => (format!("{name} = {quote}"), "\n".into(), format!("{quote}.split()")),
        2 => (format!("echo {quote}"), "\n".into(), format!("{quote} | ./a.out")),
        3 => (format!("{{\"{name}\": \""), rng.pick(&["\\n", "\\r\\n"]).into(), "\"}".into()),
        4 => (
            format!("{name}({quote}"),
            format!("\\n{quote} +\n{indent}{quote}"),
            format!("{quote});"),
        ),
        5 => (
            format!("[{quote}"),
            format!("{quote},{}{quote}", rng.pick(&["", " ", "\n"])),
            format!("{quote}]"),
        ),
        6 => (
            format!("<{tag}>"),
            rng.pick(&["<br>", "<br />\n", "\n", "&#10;"]).into(),
            format!("</{tag}>"),
        ),
        7 => {
            (format!("<{tag}>"), format!("</{tag}>\n<{tag} class=\"{name}\">"), format!("</{tag}>"))
        }
        8 => (format!("{name}.add(\""), format!("\");\n{name}.add(\""), "\");".into()),
        _ => (String::new(), "\n".into(), String::new()),
    };
    format!("{open}{}{close}", lines.join(&between))
}
