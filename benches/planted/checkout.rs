//! Runs a commit's own fuzz targets, and tells each board that they check the fast engine on.
//!
//! The triggers stay outside the target, where they give the fuzzer no hint and cost it no time.
//! So one run times every fault, as the canaries of the Magma benchmark do.

use std::fmt::Debug;
use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::str::FromStr;

use crate::Result;

const SCRATCH: &str = "target/planted";

/// For each puzzle, a call in `agree/own.rs`, and what goes before it.
const CANARIES: [(&str, &str, &str); 2] = [
    ("puyo", "fast::chains(field)", "canary(field);"),
    ("marble", "fast::fewest_tilts(board, limit)", "if limit.is_none() { canary(board); }"),
];

/// Prints each board after the CPU time so far, less its own, until no one listens.
const CANARY: &str = r#"
#[allow(unsafe_code)]
fn canary(board: &impl std::fmt::Display) {
    use std::{io::Write, sync::atomic::*};
    unsafe extern "C" { safe fn clock() -> i64; safe fn _exit(status: i32); }
    static SPENT: AtomicI64 = AtomicI64::new(0);
    let (start, spent) = (clock(), SPENT.load(Ordering::Relaxed));
    if std::io::stdout().write_all(format!("{}:{board};\n", start - spent).as_bytes()).is_err() {
        _exit(0);
    }
    SPENT.store(spent + clock() - start, Ordering::Relaxed);
}
"#;

/// A target with none of the search: libFuzzer's own mutations, guided by the code's edges.
const PLAIN_TARGET: &str = r#"
#![no_main]
#[allow(dead_code)]
mod plain;
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut bytes = bytes.iter();
    let board = plain::PUZZLE(|bound| bytes.next().map_or(0, |&byte| usize::from(byte) % bound));
    tiltpop::PUZZLE::agree(&board).unwrap();
});
"#;

/// The same for the example, with a byte for each tile. It is named as the example's input is.
const PLAIN_2048_TARGET: &str = r#"
#![no_main]
#[allow(dead_code)]
#[path = "../examples/own_problem.rs"]
mod game;
use {game::Way::*, std::array::from_fn, tiltpop::check::Input};
libfuzzer_sys::fuzz_target!(|bytes: [u8; 17]| {
    let tiles = from_fn(|row| from_fn(|column| bytes[4 * row + column] % 15));
    let turn = game::Move { tiles, way: [Left, Right, Up, Down][usize::from(bytes[16] % 4)] };
    canary(&turn);
    std::hint::black_box((game::packed(&turn), turn.reference()));
});
"#;
const PLAIN_2048_BIN: &str = "\n[[bin]]\nname = \"move\"\npath = \"move.rs\"\n";

pub struct Checkout {
    folder: PathBuf,
}

impl Checkout {
    pub fn of(commit: &str, is_plain: bool) -> Result<Self> {
        let folder = PathBuf::from(SCRATCH).join("tree");
        let archive = format!("{SCRATCH}/tree.tar");
        empty(&folder)?;
        succeed(Command::new("git").args(["archive", "--output", &archive, commit]))?;
        // With the present time, so that Cargo builds them again.
        succeed(Command::new("tar").args(["--touch", "-xf", &archive, "-C"]).arg(&folder))?;
        for (puzzle, call, canary) in CANARIES {
            let path = folder.join(format!("src/{puzzle}/agree/own.rs"));
            let source = fs::read_to_string(&path)?;
            let (before, after) =
                source.split_once(call).ok_or(format!("{commit} has no {call}"))?;
            fs::write(path, format!("{before}{canary} {call}{after}{CANARY}"))?;
            if is_plain {
                let targets = folder.join("fuzz/fuzz_targets");
                fs::write(targets.join("plain.rs"), include_str!("plain.rs"))?;
                fs::write(
                    targets.join(format!("{puzzle}.rs")),
                    PLAIN_TARGET.replace("PUZZLE", puzzle),
                )?;
            }
        }
        if is_plain {
            let manifest = folder.join("fuzz/Cargo.toml");
            fs::write(&manifest, fs::read_to_string(&manifest)? + PLAIN_2048_BIN)?;
            fs::write(folder.join("fuzz/move.rs"), format!("{PLAIN_2048_TARGET}{CANARY}"))?;
        }
        Ok(Self { folder })
    }

    /// Hands `listener` the boards of a run, each with the CPU seconds before it. The run lasts
    /// until the listener is done.
    pub fn watch<B: FromStr<Err: Debug>, T>(
        &self,
        target: &str,
        seed: u64,
        listener: impl FnOnce(&mut dyn Iterator<Item = (f64, B)>) -> T,
    ) -> Result<T> {
        let mut run = self.start(target, seed)?;
        let mut has_ended = false;
        let boards = sightings(&mut run).map(|(seconds, text)| (seconds, text.parse().unwrap()));
        let heard = listener(&mut boards.chain(std::iter::from_fn(|| {
            has_ended = true;
            None
        })));
        run.wait()?;
        if has_ended { Err(format!("the fuzzer stopped; see {SCRATCH}/log"))? } else { Ok(heard) }
    }

    /// As in a fresh clone: with nothing left from an earlier run.
    fn start(&self, target: &str, seed: u64) -> Result<Child> {
        empty(&self.folder.join("fuzz/corpus").join(target))?;
        Ok(Command::new("cargo")
            .args(["fuzz", "run", "--sanitizer", "none", "--target-dir", "../build", target, "--"])
            .arg(format!("-seed={seed}"))
            .current_dir(&self.folder)
            .stdout(Stdio::piped())
            .stderr(File::create(format!("{SCRATCH}/log"))?)
            .spawn()?)
    }
}

fn sightings(run: &mut Child) -> impl Iterator<Item = (f64, String)> + use<> {
    let records = BufReader::new(run.stdout.take().expect("it is piped")).split(b';');
    records.map_while(|record| {
        let record = String::from_utf8(record.ok()?).ok()?;
        let (microseconds, board) = record.split_once(':')?;
        Some((microseconds.trim().parse::<f64>().ok()? / 1e6, board.into()))
    })
}

fn empty(folder: &Path) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    Ok(fs::create_dir_all(folder)?)
}

fn succeed(command: &mut Command) -> Result<()> {
    if command.status()?.success() { Ok(()) } else { Err(format!("{command:?} failed"))? }
}
