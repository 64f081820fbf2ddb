//! A solver under test. This joins the watchdog (`guard`), the fork server (`pristine`) and the
//! saved inputs, so that any kind of failure becomes a report. Checks and fuzz targets both use it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::guard::{Guard, Limits, Scene, tell};
use super::investigate::{Inquiry, in_this_process};
use super::pristine::Pristine;
use super::saved::{self, Saved};
use super::{CheckError, Disagreement, Input, Reach, Rng, Search, Solver, fingerprint};

/// So many fresh inputs are written and read again before a run.
const ROUND_TRIPS: usize = 20;
const NOT_SHRUNK: &str = "
It is not shrunk. That needs Linux, and a solver that uses no thread or file from before the check.
";

pub(super) struct Tester<'a, I: Input> {
    solver: Box<dyn Solver<I> + 'a>,
    guard: Guard<I>,
    pristine: Arc<Pristine>,
    /// Where the project keeps inputs as tests.
    corpus: Option<PathBuf>,
    saved: u64,
    passed_over: Vec<PathBuf>,
}

impl<'a, I: Input> Tester<'a, I> {
    /// `end` gets a finding that cannot be returned, on another thread.
    pub fn start(
        mut solver: impl Solver<I> + 'a,
        limits: Limits,
        corpus: Option<PathBuf>,
        end: fn(&Disagreement) -> !,
    ) -> Self {
        let pristine = Arc::new(Pristine::fork(&mut solver, limits));
        let (copy, folder, thread) =
            (Arc::clone(&pristine), corpus.clone(), std::thread::current());
        let guard = Guard::start(limits, move |scene: Scene<I>, fatal, seen| {
            let test = thread.name().map_or(String::new(), |name| format!(" in `{name}`"));
            tell(&format!(
                "\nThe solver{test} has not returned, so the check must end the process.\n\
                 Under `cargo test`, that loses what tests have printed unless you add `-- --nocapture`.\n"
            ));
            let found = match copy.investigate(&scene, Some(fatal)) {
                Inquiry::Explained(found) => found,
                Inquiry::Flaky => Disagreement { is_unsteady: true, ..seen },
                Inquiry::Failed => Disagreement { advice: NOT_SHRUNK.into(), ..seen },
            };
            end(&with_advice(found, &scene, folder.as_deref()))
        });
        Self {
            solver: Box::new(solver),
            guard,
            pristine,
            corpus,
            saved: 0,
            passed_over: Vec::new(),
        }
    }

    /// Makes sure that a finding could be saved, and tries the inputs that have been.
    pub fn try_saved(&mut self) -> Result<(), CheckError> {
        let mut rng = Rng::new(0, 0);
        for input in (0..ROUND_TRIPS).map(|_| I::generate(&mut rng)) {
            let text = input.to_string();
            if text.parse().map(|read: I| fingerprint(&read)).ok() != Some(fingerprint(&input)) {
                return Err(CheckError::TextDiffers(text));
            }
        }
        let Some(corpus) = &self.corpus else { return Ok(()) };
        let Saved { inputs, passed_over } = Saved::<I>::under(corpus)?;
        (self.saved, self.passed_over) = (inputs.len() as u64, passed_over);
        for (file, input) in inputs {
            self.guard.set_file(Some(file));
            self.test(&input, |_| ())?;
        }
        self.guard.set_file(None);
        Ok(())
    }

    /// `learn` hears what the reference says of the input.
    pub fn test(
        &mut self,
        input: &I,
        learn: impl FnOnce(&I::Expected),
    ) -> Result<(), Disagreement> {
        let (solver, guard) = (&mut *self.solver, &self.guard);
        let Err(seen) = guard.test(solver, input, learn) else { return Ok(()) };
        let (scene, mut test) = (guard.scene(), |input: &I| guard.test(solver, input, |_| ()));
        // The copy lacks this process's threads and files, so a solver may fail there for that alone.
        let mut fails_here = |found: &Disagreement| {
            found.texts().flat_map(str::parse).any(|input| test(&input).is_err())
        };
        let found = match self.pristine.investigate(&scene, None) {
            Inquiry::Explained(found) if fails_here(&found) => found,
            Inquiry::Flaky => Disagreement { is_unsteady: true, ..seen },
            _ => in_this_process(&scene.history, seen, test),
        };
        Err(with_advice(found, &scene, self.corpus.as_deref()))
    }

    pub fn summary(&self, search: &Search<I>) -> Result<Reach, CheckError> {
        let (compared, passed_over) = (self.solver.compared(), self.passed_over.clone());
        if compared.is_empty() {
            return Err(CheckError::NothingCompared);
        }
        Ok(Reach { saved: self.saved, passed_over, compared, ..search.reach() })
    }
}

fn with_advice<I>(
    mut found: Disagreement,
    scene: &Scene<I>,
    corpus: Option<&Path>,
) -> Disagreement {
    if let Some(file) = &scene.file {
        found.advice += &format!("\nIt was found with the saved file {}.\n", file.display());
    }
    if let Some(corpus) = corpus {
        let command = saved::command_to_save(corpus, &Vec::from_iter(found.texts()));
        found.advice += &format!("\nTo make it a test:\n\n\t{command}\n");
    }
    found
}
