//! What the judge needs from whatever runs a solution: processes, a browser, or a test's function.

use std::ops::ControlFlow;
use std::time::Duration;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

pub const MEGABYTE: u64 = 1 << 20;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// CPU time plus time asleep.
    pub time: Duration,
    /// Resident memory, or 0 where nothing limits it. A cap on address space would break the JVM and Node.
    pub memory_bytes: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Ending {
    Finished,
    /// With the exit status or the signal, in words.
    Crashed(String),
    OutOfTime,
    OutOfMemory,
    Flooded,
}

impl Ending {
    /// The name of the signal that ended it, such as `SIGSEGV`.
    pub fn signal(&self) -> Option<&str> {
        let Self::Crashed(status) = self else { return None };
        status.split(['(', ')']).find(|word| word.starts_with("SIG"))
    }
}

#[derive(Clone, Debug)]
pub struct Run {
    pub ending: Ending,
    pub output: String,
    /// The start and the end of standard error.
    pub errors: String,
    /// A file that it wrote, if it printed nothing.
    pub written_file: Option<String>,
    /// Whether its errors tell of something that the confinement refused.
    pub was_refused: bool,
    /// As [`Limits::time`] counts it.
    pub time: Duration,
}

impl Run {
    pub fn new(ending: Ending, output: String, time: Duration) -> Self {
        Self { ending, output, errors: String::new(), written_file: None, was_refused: false, time }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    /// A new process for each run.
    Fresh,
    /// One runtime that is kept between runs. Its standard error is not kept.
    Warm,
    /// A build with sanitizers, which stops at undefined behaviour.
    Checked,
    /// Optimized as the program is, but it prints its stack if it crashes.
    Traced,
    /// Prints nothing, and stops after half a second with `Timeout (` and its stack as errors.
    Watched,
    /// Prints how its variables change among its output, as a `Recording` reads it.
    Recorded,
}

/// Inputs to try in order, until one run is the last.
pub struct Batch<'a> {
    /// They end where this gives none.
    pub input: &'a (dyn Fn(usize) -> Option<String> + Sync),
    /// Takes each run as it ends, with its input's number, and breaks if that is to be the last.
    pub take: &'a (dyn Fn(usize, Run) -> ControlFlow<()> + Sync),
    pub mode: Mode,
    pub time: Duration,
}

impl Batch<'_> {
    /// All that a runner with one thread has to do.
    pub fn one_by_one(
        &self,
        mut run: impl FnMut(&str) -> Result<Run, RunnerError>,
    ) -> Result<(), RunnerError> {
        for (index, input) in (0..).map_while(self.input).enumerate() {
            if (self.take)(index, run(&input)?).is_break() {
                break;
            }
        }
        Ok(())
    }
}

/// The user's file. Tools' messages call it by this name.
#[derive(Clone)]
pub struct Source {
    pub name: String,
    pub text: String,
    /// What the compiler said of it.
    pub warnings: String,
}

impl Source {
    /// Most learners' editors save in CP949 if not in UTF-8, which settles a close call.
    pub fn decode(bytes: &[u8]) -> String {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        detector.guess(Some(b"kr"), Utf8Detection::Allow).decode(bytes).0.into_owned()
    }
}

/// The runner could not do its work, which says nothing of the solution.
pub type RunnerError = Box<dyn std::error::Error + Send + Sync>;

pub trait Runner {
    fn limits(&self) -> Limits;

    fn offers(&self, mode: Mode) -> bool;

    /// Whether it can wait for two runs at once.
    fn runs_side_by_side(&self) -> bool {
        false
    }

    /// `None` for a command.
    fn source(&self) -> Option<&Source>;

    /// Hands over every run up to the first that is the last, in any order, and perhaps some more.
    fn run(&self, batch: &Batch) -> Result<(), RunnerError>;
}
