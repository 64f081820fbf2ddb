//! Is this byte for byte one legal input?

use std::fmt::Display;

use crate::text::Parsed;

/// Says what keeps `bytes`, which read as `board`, from being exactly that board's own text.
pub(super) fn check(bytes: &[u8], board: Parsed<impl Display, impl Display>) -> Result<(), String> {
    let legal = board.map_err(|fault| fault.to_string())?.to_string();
    let mut actual_lines = bytes.split_inclusive(|&byte| byte == b'\n');
    let mut legal_lines = legal.split_inclusive('\n');
    let (rows, legal_rows) = (actual_lines.clone().count(), legal_lines.clone().count());
    for number in 1.. {
        let cause = match (actual_lines.next(), legal_lines.next()) {
            (None, None) => break,
            (Some(actual), Some(legal)) if actual == legal.as_bytes() => continue,
            (Some(_), None) => "there is more after the board; delete it".into(),
            (actual, Some(legal)) => match actual.and_then(|actual| flaw(actual, legal)) {
                Some(flaw) => flaw.into(),
                None if rows < legal_rows => {
                    format!("the file has {rows} of {legal_rows} lines; expected {legal:?} here")
                }
                None => format!("this line must be exactly {legal:?}"),
            },
        };
        return Err(format!("line {number}: {cause}"));
    }
    Ok(())
}

/// Names the flaws that are hard to see in an editor.
fn flaw(actual: &[u8], legal: &str) -> Option<&'static str> {
    let legal = legal.trim_end().as_bytes();
    Some(match actual {
        [0xEF, 0xBB, 0xBF, ..] => "there is a byte-order mark; save as UTF-8 without one",
        _ if actual.contains(&0) => "the file is UTF-16; save it as UTF-8",
        _ if actual.contains(&b'\r') => {
            "there is a carriage return (CRLF); save with LF line endings"
        }
        _ if actual == legal => "the final newline is missing; add it",
        _ if actual.trim_ascii().is_empty() => "the line is blank; delete it",
        _ if actual.trim_ascii() == legal => {
            "there are spaces before or after the text; delete them"
        }
        _ if actual.trim_ascii().eq_ignore_ascii_case(legal) => "there is lower case; use capitals",
        _ => return None,
    })
}
