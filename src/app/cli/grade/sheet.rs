//! A class's marks as a table or as CSV.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::Write;
use std::path::Path;

use anyhow::Result;
use textwrap::core::display_width;

use super::row::Row;
use crate::app::cli::terminal::{BOLD, wrapped};
use crate::app::cli::{locale, output};
use crate::app::message::message;
use crate::app::render::excerpt::printable;

const COMMONEST_FAULTS: usize = 5;

/// A finding is too long for a column, so it stands under its row.
pub fn table(rows: &[Row], out: &mut impl Write) -> Result<()> {
    let width = rows.iter().map(|row| display_width(&printable(&row.student))).fold(7, usize::max);
    let line = |[student, verdict, passed, file]: [&str; 4]| {
        let [after_student, after_verdict, before_passed] =
            [(student, width), (verdict, 13), (passed, 11)]
                .map(|(text, width)| " ".repeat(width.saturating_sub(display_width(text))));
        format!(
            "{student}{after_student}  {verdict}{after_verdict}  {before_passed}{passed}  {file}"
        )
    };
    let headings = [
        message!("column-student"),
        message!("column-verdict"),
        message!("column-passed"),
        message!("column-file"),
    ];
    let headings = headings.map(|heading| locale::say(&heading));
    writeln!(out, "{BOLD}{}{BOLD:#}", line(headings.each_ref().map(String::as_str)))?;
    for row in rows {
        let mark = format!("{}/{}", row.passed, row.boards);
        writeln!(
            out,
            "{}",
            line([&printable(&row.student), &row.verdict, &mark, &printable(&row.file)])
        )?;
        let board =
            row.counterexample.as_deref().map(|board| locale::say(&message!("fails-on", board)));
        for detail in row.finding.iter().chain(&board) {
            writeln!(
                out,
                "{}",
                wrapped(&format!("    {}", printable(detail)), output::columns(), "    ")
            )?;
        }
    }
    summary(rows, out)
}

/// A fault is a known mistake where there is one, and otherwise the verdict.
fn summary(rows: &[Row], out: &mut impl Write) -> Result<()> {
    let accepted = rows.iter().filter(|row| row.is_accepted()).count();
    writeln!(
        out,
        "\n{}",
        locale::say(&message!("class-summary", accepted, students = rows.len()))
    )?;
    let mut counts = BTreeMap::new();
    for row in rows.iter().filter(|row| !row.is_accepted()) {
        *counts.entry(row.diagnosis.as_ref().unwrap_or(&row.verdict)).or_insert(0) += 1;
    }
    let mut faults = Vec::from_iter(counts);
    faults.sort_by_key(|&(_, count)| Reverse(count));
    if !faults.is_empty() {
        writeln!(out, "{}", locale::say(&message!("common-faults")))?;
    }
    let mut commonest = faults.iter().take(COMMONEST_FAULTS);
    Ok(commonest.try_for_each(|(fault, count)| writeln!(out, "{count:5}  {fault}"))?)
}

pub fn csv(rows: &[Row]) -> Result<String> {
    // Without the mark, Excel reads the file in the system's own code page.
    let byte_order_mark = Vec::from("\u{FEFF}");
    let mut writer =
        csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(byte_order_mark);
    for row in rows {
        writer.serialize(Row {
            file: as_text(&row.file),
            student: as_text(&row.student),
            finding: row.finding.as_deref().map(as_text),
            ..row.clone()
        })?;
    }
    Ok(String::from_utf8(writer.into_inner()?)?)
}

pub fn read_csv(path: &Path) -> Result<Vec<Row>> {
    Ok(csv::Reader::from_path(path)?.deserialize().collect::<Result<_, _>>()?)
}

/// A spreadsheet takes a cell that starts with one of these signs for a formula.
fn as_text(cell: &str) -> String {
    let is_like_a_formula =
        cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    format!("{}{cell}", if is_like_a_formula { "'" } else { "" })
}
