//! Boards as people paste them: wrapped in generated decoration, and sometimes damaged.

use std::fmt::{Debug, Display};

use crate::generate::Rng;
use crate::{marble, puyo};

const NAMES: [&str; 8] = ["text", "board", "case", "input", "grid", "g", "r", "예제"];
const TITLES: [&str; 7] = ["Input", "예제 입력 1", "## Case 2", "```", "Output:", "3", "-----"];
const GLUE: [&str; 8] =
    ["Output:", "me@pc:~$ ", "PS C:\\>", "3", "^Z", "입력", "\x1B[0m", "Press any key . . ."];
/// Other ways to write `. R G B P Y # O`.
const SCRIPTS: [&str; 8] = [
    ". ㄱ ㅎ ㅠ ㅔ ㅛ # ㅐ",
    "⬜ 🔴 🟢 🔵 🟣 🟡 ⬛ 🕳",
    "빈 빨 초 파 보 노 벽 홀",
    "· Я Г В Р У ▓ О",
    "x R G B P Y + O",
    "o A C D E F W H",
    ". [31mR [32mG [34mB [35mP [33mY [90m# [37mO",
    ":white: :red: :green: :blue: :purple: :yellow: :black: :hole:",
];

/// Wrapped boards are read as they are. Damaged ones are read as they were, or refused.
pub fn check(seed: u64) {
    let rng = &mut Rng::new(seed, 0);
    let count = rng.pick(&[1, 1, 2, 3]);
    if rng.percent(60) {
        let fields: Vec<_> = (0..count).map(|_| puyo::generate::sample(rng)).collect();
        paste(rng, &fields, puyo::read_all);
    } else {
        let boards: Vec<_> = (0..count).map(|_| marble::generate::sample(rng)).collect();
        paste(rng, &boards, marble::read_all);
    }
}

fn paste<B: Display + Debug + PartialEq, E: Debug>(
    rng: &mut Rng,
    boards: &[B],
    read_all: fn(&[u8]) -> Result<Vec<B>, E>,
) {
    let victim = rng.percent(60).then(|| rng.below(boards.len()));
    let mut must_be_read = victim.is_none();
    let mut text = String::new();
    for (index, board) in boards.iter().enumerate() {
        let mut lines: Vec<_> = board.to_string().lines().map(String::from).collect();
        let empty_rows = lines.iter().take_while(|row| *row == "......").count();
        if boards.len() == 1 && (1..11).contains(&empty_rows) && rng.percent(50) {
            lines.drain(..empty_rows);
            must_be_read = false;
        }
        let has_damage = victim == Some(index) && lines[1].len() > 3;
        if has_damage {
            damage(rng, &mut lines, boards.len() == 1);
        }
        let title = if rng.percent(40) { rng.pick(&TITLES) } else { "" };
        text += &format!("{title}\n{}\n", wrapped(rng, lines, has_damage));
    }
    let text = text.replace('\n', rng.pick(&["\n", "\n", "\r\n"]));
    match read_all(text.as_bytes()) {
        Ok(read) => assert!(read == boards, "misread:\n{text}\nas {read:?}"),
        Err(refusal) => assert!(!must_be_read, "refused:\n{text}\nwith {refusal:?}"),
    }
}

fn wrapped(rng: &mut Rng, mut lines: Vec<String>, is_damaged: bool) -> String {
    let (name, quote) = (rng.pick(&NAMES), rng.pick(&["\"", "'", "`"]));
    if !is_damaged && rng.percent(25) {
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

/// Damages the first row, the last, one between, or a run of them.
fn damage(rng: &mut Rng, lines: &mut [String], is_alone: bool) {
    let first_row = usize::from(lines[0].contains(' '));
    let (last, any) = (lines.len() - 1, rng.within(first_row..=lines.len() - 1));
    let spans = [(first_row, first_row), (last, last), (any, any), (any, last), (first_row, any)];
    let script = rng.pick(&SCRIPTS);
    let (kind, glue) = (rng.below(7), rng.pick(&GLUE));
    // Among others, a board with no row left is known for one only if it is drawn or glued.
    let is_plain_to_see =
        lines[last].len() >= 6 && (is_alone || kind < 2 || kind > 4 && !script.is_ascii());
    let (from, to) = rng.pick(&spans[..if is_plain_to_see { 5 } else { 3 }]);
    let script: Vec<_> = script.split(' ').collect();
    let stray = char::from_u32(
        rng.pick(&[0x2A, 0x43, 0x73, 0x3B1, 0x3131, 0x4E00, 0x1F600]) + rng.below(3) as u32,
    );
    for row in &mut lines[from..=to] {
        let at = rng.below(row.len());
        let written = |cell| script[".RGBPY#O".find(cell).expect("a cell")];
        match kind {
            0 => row.insert_str(0, glue),
            1 => row.push_str(glue),
            2 => row.insert(at, stray.expect("a character")),
            3 => row.replace_range(at..=at, &stray.expect("a character").to_string()),
            4 => _ = row.remove(at),
            _ => *row = row.chars().map(written).collect(),
        }
    }
}
