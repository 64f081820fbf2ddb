//! Leaves one file and one report for a fault that the fuzzer found.

use std::path::{Path, PathBuf};
use std::{env, fs};

use super::libfuzzer::flag;
use crate::check::{Checkable, Disagreement};
use crate::generate::fingerprint;

/// Writes the board where libFuzzer would put a crash, so that cargo-fuzz finds it there.
pub(super) fn save_and_report<B: Checkable>(board: &B, report: &Disagreement, corpus: &Path) {
    let id = fingerprint(board) as u32;
    let usual = || format!("{}crash-{id:08x}.in", flag("artifact_prefix").unwrap_or_default());
    let path = PathBuf::from(flag("exact_artifact_path").unwrap_or_else(usual));
    let test = corpus.join(format!("found-{id:08x}.in"));
    let [file, folder, test] = [&path, corpus, &test].map(quoted);
    let next = match fs::write(&path, board.to_string()) {
        Err(error) => format!("It could not be saved as {file}: {error}"),
        Ok(()) if corpus.is_dir() => format!("To make it a test:\n\n\tcp {file} {test}"),
        Ok(()) => format!("To make it a test:\n\n\tmkdir -p {folder} && cp {file} {test}"),
    };
    // In `-fork` mode, libFuzzer shows only the lines of a job's log that hold `ERROR:`.
    eprintln!("\n{:=<80}\nERROR: {report}\n{next}", "");
}

/// As a word of a shell command, from the current folder if it lies within that.
fn quoted(path: &Path) -> String {
    let here = env::current_dir().unwrap_or_default();
    let text = path.strip_prefix(here).unwrap_or(path).to_string_lossy();
    shlex::try_quote(&text).expect("a path holds no NUL").into()
}
