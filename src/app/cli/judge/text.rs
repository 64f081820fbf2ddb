//! A judge's report as text. The evidence comes first, so that the last screen holds the verdict,
//! both answers and the best findings.

use std::io::{self, Write};

use anstyle::AnsiColor;

use crate::app::cli::terminal::{self, BOLD, wrapped};
use crate::app::cli::{locale, output};
use crate::app::judge::Verdict;
use crate::app::message::message;
use crate::app::render::verdict::{Part, ReportView, Section};

const FINDINGS_ON_LAST_SCREEN: usize = 2;

pub fn write(view: &ReportView, out: &mut impl Write) -> io::Result<()> {
    let color = if view.verdict == Verdict::Accepted { AnsiColor::Green } else { AnsiColor::Red };
    let (style, title, columns) = (color.on_default().bold(), &view.title, output::columns());
    let headline = wrapped(&format!("{style}{title}{style:#}: {}", view.headline), columns, "");
    writeln!(out, "{headline}")?;
    let is_answer = |section: &&Section| matches!(section.part, Part::Expected | Part::Output);
    let is_long = |section: &Section| section.text.lines().count() > 2 || section.text.len() > 40;
    for Section { label, text, .. } in view.sections.iter().filter(|s| !is_answer(s) || is_long(s))
    {
        write!(out, "\n{BOLD}{label}:{BOLD:#}\n{text}")?;
    }
    if let Some(replay) = &view.replay {
        writeln!(out)?;
        terminal::draw(replay, out)?;
    }

    let hint = view
        .hint
        .iter()
        .map(|hint| format!("{BOLD}{}{BOLD:#} {hint}", locale::say(&message!("label-hint"))));
    let findings: Vec<_> = hint.chain(view.findings.iter().cloned()).collect();
    let list = |out: &mut dyn Write, findings: &[String]| {
        writeln!(out)?;
        let mut lines = findings.iter().map(|text| wrapped(&format!("- {text}"), columns, "  "));
        lines.try_for_each(|text| writeln!(out, "{text}"))
    };
    let answers: Vec<_> = view.sections.iter().filter(is_answer).collect();
    let shown_last = if answers.is_empty() { usize::MAX } else { FINDINGS_ON_LAST_SCREEN };
    let (best, others) = findings.split_at(shown_last.min(findings.len()));
    if !others.is_empty() {
        list(out, others)?;
    }
    if !view.panels.is_empty() {
        writeln!(out)?;
        terminal::draw_panels(&view.panels, out)?;
    }
    if !answers.is_empty() {
        writeln!(out, "\n{style}{title}{style:#}")?;
    }
    for section in answers {
        let last_line = section.text.lines().next_back().unwrap_or("");
        let text = if is_long(section) {
            let start = last_line.char_indices().nth_back(39).map_or(0, |(at, _)| at);
            format!("... {}", &last_line[start..])
        } else {
            section.text.replace('\n', " ")
        };
        writeln!(out, "{BOLD}{}:{BOLD:#} {}", section.label, text.trim())?;
    }
    if best.is_empty() { Ok(()) } else { list(out, best) }
}
