//! Structure-aware fuzzing: the guided search as a libFuzzer target with a custom mutator.
//!
//! The fuzzer's bytes are an input's text. The mutator usually replaces them with the search's next
//! input, and otherwise parses and mutates the input that libFuzzer chose. An input with a new
//! coverage feature sets an extra counter, so libFuzzer keeps it as if it had reached new code.

mod libfuzzer;

use std::fmt::{self, Write};
use std::fs;
use std::path::Path;

use arbitrary::{Arbitrary, Unstructured};

pub use self::libfuzzer::initialize;
use self::libfuzzer::{FOUND_A_FAULT, flag};
use super::guard::{Fatal, exit_now, raise, tell};
use super::search::varied;
use super::tester::Tester;
use super::{CheckError, Disagreement, Input, Rng, Search, Solver, saved};

/// The inputs that the search proposes. Only it knows how rare each input still is.
const OWN_CHOICE_PERCENT: usize = 92;
/// The picks that go to a cheap input. A rare one takes longer, and so still gets much of the time.
const CHEAP_PERCENT: usize = 75;
const FIRST_SUMMARY: u64 = 1 << 14;
/// The exit status if the target cannot do its work.
const CANNOT_RUN: i32 = 2;

/// The fuzzer's bytes, which `cargo fuzz fmt` shows as they are.
pub struct Text<'a>(&'a [u8]);

/// The state of one fuzz target.
pub struct Fuzzer<I: Input> {
    search: Search<I>,
    tester: Tester<'static, I>,
    /// The text that the mutator last wrote, and its input, which then need not be read again.
    written: (String, Option<I>),
    /// Whether that is of the built-in corpus, which libFuzzer need not store.
    is_built_in: bool,
    next_keep: usize,
}

impl<I: Input> Fuzzer<I> {
    /// `fuzz_crate` is the folder `fuzz` of a project.
    pub fn new(solver: impl Solver<I> + 'static, fuzz_crate: &str) -> Self {
        let corpus = saved::folder::<I>(Path::new(fuzz_crate).parent().unwrap_or(Path::new("")));
        let mut search = Search::new(0);
        search.cheap_percent = CHEAP_PERCENT;
        let limits = libfuzzer::take_over_limits();
        let mut tester = Tester::start(solver, limits, Some(corpus), save_and_end);
        // `tmin` is given one file, and must shrink that one.
        if !std::env::args_os().skip(1).any(|word| Path::new(&word).is_file()) {
            tester.try_saved().unwrap_or_else(|error| end(error));
        }
        // The jobs of `-fork` are merged by their counters, so each starts at others.
        let next_keep = super::fingerprint(&std::process::id()) as u16 as usize;
        Self { search, tester, written: Default::default(), is_built_in: false, next_keep }
    }

    /// Ends the process if the solver fails.
    pub fn test(&mut self, Text(bytes): Text) {
        let known = self.search.coverage.count();
        match self.written.1.take().filter(|_| self.written.0.as_bytes() == bytes) {
            Some(input) => self.test_input(&input),
            // libFuzzer starts with these.
            None if matches!(bytes, b"" | b"\n") => {
                self.test_input(&I::generate(&mut Rng::new(0, 0)))
            }
            None => match I::read_saved(bytes) {
                Ok(inputs) => inputs.iter().for_each(|input| self.test_input(input)),
                Err(cause) => {
                    tell(&format!("note: a file holds no {}, and is not tried: {cause}\n", I::NOUN))
                }
            },
        }
        if self.search.coverage.count() > known && !self.is_built_in {
            libfuzzer::keep(self.next_keep);
            self.next_keep += 1;
        }
        self.is_built_in = false;
    }

    fn test_input(&mut self, input: &I) {
        let Self { search, tester, .. } = self;
        let outcome = tester.test(input, |expected| search.learn(input, expected));
        outcome.unwrap_or_else(|found| save_and_end(&found));
        // Ctrl-C leaves no time for a last word.
        match search.coverage.played {
            1 => _ = tester.summary(search).map_err(end),
            played @ FIRST_SUMMARY.. if played.is_power_of_two() => {
                let (noun, features) = (I::NOUN, search.coverage.count());
                tell(&format!(
                    "No disagreement on {played} {noun}s, with {features} coverage features.\n"
                ));
            }
            _ => {}
        }
    }

    /// Replaces the text in `data[..size]` with the next one, and gives its size.
    pub fn mutate(&mut self, data: &mut [u8], size: usize, max_size: usize, seed: u32) -> usize {
        let Self { search, written: (text, written), .. } = self;
        search.rng = Rng::new(seed.into(), 0);
        let built_in = search.corpus.len();
        let is_libfuzzers_choice = built_in == 0 && !search.rng.percent(OWN_CHOICE_PERCENT);
        let parent = is_libfuzzers_choice.then(|| str::from_utf8(&data[..size]).ok()?.parse().ok());
        let input: I = match parent.flatten() {
            Some(parent) => varied(&parent, &mut search.rng),
            None => search.propose(),
        };
        self.is_built_in = search.corpus.len() < built_in;

        text.clear();
        _ = write!(text, "{input}");
        // libFuzzer takes a size of 0 for a refusal.
        text.extend(text.is_empty().then_some('\n'));
        if text.len() > max_size {
            let (noun, needed) = (I::NOUN, text.len());
            tell(&format!(
                "error: a {noun} of {needed} bytes does not fit in {max_size}. Raise `-max_len`, or leave it out.\n"
            ));
            exit_now(CANNOT_RUN);
        }
        *written = Some(input);
        data[..text.len()].copy_from_slice(text.as_bytes());
        text.len()
    }
}

impl<I: Input> Drop for Fuzzer<I> {
    fn drop(&mut self) {
        // `exit` drops this before it calls the guard's handler.
        raise(Fatal::Exits);
        if self.search.coverage.played > 0 {
            _ = self.tester.summary(&self.search).map(|reach| tell(&reach.to_string()));
        }
    }
}

fn end(error: CheckError) -> ! {
    if let CheckError::Disagreement(found) = &error {
        save_and_end(found);
    }
    tell(&format!("error: {error}\n"));
    exit_now(CANNOT_RUN)
}

/// Writes the input where libFuzzer would put a crash, so that cargo-fuzz finds it there.
fn save_and_end(found: &Disagreement) -> ! {
    let (texts, prefix) =
        (Vec::from_iter(found.texts()), flag("artifact_prefix").unwrap_or_default());
    let usual = saved::file_names("crash-", &texts).map(|name| format!("{prefix}{name}"));
    for (path, text) in flag("exact_artifact_path").into_iter().chain(usual).zip(texts) {
        if let Err(error) = fs::write(&path, text) {
            tell(&format!("error: the finding could not be saved as {path}: {error}\n"));
        }
    }
    // In `-fork` mode, libFuzzer shows only the lines of a job's log that hold `ERROR:`.
    tell(&format!("\n{:=<80}\nERROR: {found}", ""));
    exit_now(FOUND_A_FAULT)
}

impl<'a> Arbitrary<'a> for Text<'a> {
    fn arbitrary(bytes: &mut Unstructured<'a>) -> arbitrary::Result<Self> {
        bytes.bytes(bytes.len()).map(Self)
    }
}

impl fmt::Debug for Text<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{}", String::from_utf8_lossy(self.0))
    }
}
