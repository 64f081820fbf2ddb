//! The command that a report offers, to try a mended program on the failing board.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::Args;
use super::shell::Shell;
use crate::app::cli::locale;
use crate::app::puzzle::Puzzle;

/// A command that tries the program on this one board.
pub fn rerun(args: &Args, board: &impl Puzzle, saved: Option<&Path>) -> String {
    let mut words: Vec<OsString> =
        vec![own_name(), "judge".into(), args.problem.name().into(), "--input".into()];
    words.push(saved.map_or("-".into(), as_argument));
    let limits = [
        ("--time-limit", args.limits.time_limit.map(|time| time.as_secs_f64())),
        ("--memory-limit", args.limits.memory_limit.map(f64::from)),
    ];
    for (flag, value) in limits {
        words.extend(value.into_iter().flat_map(|value| [flag.into(), value.to_string().into()]));
    }
    words.extend(args.limits.unconfined.then(|| "--unconfined".into()));
    words.extend(
        locale::chosen().into_iter().flat_map(|locale| ["--lang".into(), locale.code().into()]),
    );
    match &args.source {
        Some(source) => words.push(as_argument(source)),
        None => words.extend(["--".into()].into_iter().chain(args.command.iter().cloned())),
    }
    let words = Vec::from_iter(words.iter().map(|word| word.to_string_lossy().into_owned()));
    let on_one_line = board.to_string().trim_end().replace('\n', " ");
    Shell::OWN.line(saved.is_none().then_some(&on_one_line), &words)
}

/// `tiltpop` may not be on `PATH`, or another one may be.
fn own_name() -> OsString {
    let [own, on_path] = [std::env::current_exe().ok(), which::which("tiltpop").ok()];
    let real = |path: &Option<PathBuf>| path.as_ref()?.canonicalize().ok();
    if real(&own) == real(&on_path) { "tiltpop".into() } else { own.unwrap_or_default().into() }
}

/// A name that starts with a hyphen would be taken for a flag.
fn as_argument(path: &Path) -> OsString {
    let is_like_a_flag = path.to_string_lossy().starts_with('-');
    if is_like_a_flag { Path::new(".").join(path).into() } else { path.into() }
}
