//! Printing. Results go to standard output; notes, errors and progress to standard error.

use std::fmt::Display;
use std::io::{self, StdoutLock, Write};

use anstream::AutoStream;
use anstyle::{AnsiColor, Style};
use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Standard output, which keeps colour only where it is wanted.
pub type Out = AutoStream<StdoutLock<'static>>;

/// Prints a check's result. A closed pipe is no error here, so that the verdict still decides
/// the exit status.
pub fn report(write: impl FnOnce(&mut Out) -> Result<()>) -> Result<()> {
    match write(&mut anstream::stdout().lock()) {
        Err(error) if is_closed_pipe(&error) => Ok(()),
        outcome => outcome,
    }
}

/// One line. It is made first, so that a closed pipe stays an I/O error.
pub fn json(out: &mut impl Write, value: &impl serde::Serialize) -> Result<()> {
    Ok(writeln!(out, "{}", serde_json::to_string(value)?)?)
}

pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

pub fn note(message: impl Display) {
    labelled("note", AnsiColor::Cyan.on_default(), message);
}

pub fn error(message: impl Display) {
    labelled("error", AnsiColor::Red.on_default().bold(), message);
}

fn labelled(label: &str, style: Style, message: impl Display) {
    // If standard error is closed, there is nowhere left to say so.
    let _ = writeln!(anstream::stderr(), "{style}{label}:{style:#} {message}");
}

/// Shown only on a terminal, and cleared when dropped.
pub fn progress(total: u64, unit: &str) -> ProgressBar {
    let bar = ProgressBar::new(total).with_finish(ProgressFinish::AndClear);
    restart(&bar, Some(total), unit);
    if !bar.is_hidden() {
        // The clock keeps going through a long search, to show that it has not hung.
        bar.enable_steady_tick(std::time::Duration::from_millis(250));
    }
    bar
}

/// Counts from zero again, towards a total if there is one.
pub fn restart(bar: &ProgressBar, total: Option<u64>, unit: &str) {
    let count =
        if total.is_some() { "{bar:30} {human_pos}/{human_len}" } else { "{spinner} {human_pos}" };
    let template = format!("{{prefix}}{count} {unit}, {{elapsed}} {{msg}}");
    bar.set_style(ProgressStyle::with_template(&template).expect("the template is well formed"));
    bar.set_length(total.unwrap_or(0));
    bar.set_position(0);
}

/// The width that drawings on standard output should fit.
pub fn columns() -> usize {
    let from_environment = std::env::var("COLUMNS").ok().and_then(|text| text.parse::<u16>().ok());
    let from_terminal = || terminal_size::terminal_size_of(io::stdout()).map(|(width, _)| width.0);
    from_environment.or_else(from_terminal).unwrap_or(80).into()
}
