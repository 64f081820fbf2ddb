//! Finds each student's solution, and judges the class side by side.

mod choice;
mod contents;
mod hand_ins;

use std::path::{Path, PathBuf};
use std::sync::Mutex;

use anyhow::{Result, bail};

pub use self::hand_ins::{HandIn, find, spelled};
use super::{Allowed, run};
use crate::app::judge::trace::{SECOND_FILE, pattern};
use crate::app::judge::{Report, Settings, abridged};
use crate::app::message::message;
use crate::app::puzzle::Puzzle;

/// The file that was judged, and its report.
pub type Judged<P> = Result<(PathBuf, Report<P>)>;

/// `on_done` gets each one's place and result as it ends. An error from that ends the work, and so
/// does Ctrl-C.
pub fn judge_each<P: Puzzle>(
    hand_ins: &[HandIn],
    settings: &Settings<P>,
    allowed: &Allowed,
    on_done: &(dyn Fn(usize, Judged<P>) -> Result<()> + Sync),
) -> Result<()> {
    let (cores, waiting) = (rayon::current_num_threads(), Mutex::new(0..hand_ins.len()));
    let workers = cores.min(hand_ins.iter().filter(|it| it.contents.is_ok()).count()).max(1);
    let work = || {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(cores / workers).build()?;
        let outcome = std::iter::from_fn(|| waiting.lock().unwrap().next()).try_for_each(|index| {
            let judged = pool.install(|| judge(&hand_ins[index], settings, allowed));
            run::check_interrupt().and_then(|()| on_done(index, judged))
        });
        outcome.inspect_err(|_| *waiting.lock().unwrap() = 0..0)
    };
    std::thread::scope(|scope| {
        let threads = Vec::from_iter((0..workers).map(|_| scope.spawn(work)));
        threads.into_iter().try_for_each(|thread| thread.join().expect("the judge never panics"))
    })
}

fn judge<P: Puzzle>(hand_in: &HandIn, settings: &Settings<P>, allowed: &Allowed) -> Judged<P> {
    let contents = hand_in.contents.as_ref().map_err(Clone::clone)?;
    let (file, built) = choice::choose(&hand_in.path, contents, settings, allowed)?;
    let report = built.judge(settings, &|_| {}, &|| {})?;
    // Its author's own way of building it may well work.
    let errors = report.errors();
    if let Some(path) =
        missing_name(errors).and_then(|it| beside(&file, it)).filter(|_| file == hand_in.path)
    {
        bail!(message!("needs-a-neighbor", path = &*path));
    } else if let Some(cause) = fault_between_files(errors).filter(|_| contents.has_helpers()) {
        bail!(message!("cannot-join-files", path = &*file, cause));
    }
    Ok((file, report))
}

/// A lone file is given none of those beside it, which may be its classmates'.
fn beside(file: &Path, name: &str) -> Option<PathBuf> {
    let entries = std::path::absolute(file).ok()?.parent()?.read_dir().ok()?.flatten();
    let mut others = entries.map(|entry| file.with_file_name(entry.file_name()));
    others.find(|other| other != file && other.file_stem() == Path::new(name).file_stem())
}

/// A module, header or class that the program needs and lacks.
fn missing_name(errors: &str) -> Option<&str> {
    let found = pattern(&format!("{SECOND_FILE}|symbol: +\\w+ ([A-Z]\\w*)")).captures(errors)?;
    Some(found.iter().skip(1).flatten().next()?.as_str())
}

/// The line that tells of a file that cannot be found, or of two that clash.
fn fault_between_files(errors: &str) -> Option<String> {
    let others = "multiple definition|duplicate (?:class|symbol)|relative import|ERR_MODULE_NOT_FOUND|E0432|E0433|E0583|couldn't read";
    let says = pattern(&format!("{SECOND_FILE}|{others}"));
    errors.lines().find(|line| says.is_match(line)).map(|line| abridged(line.trim(), 160))
}
