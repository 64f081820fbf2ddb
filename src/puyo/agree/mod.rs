//! The one place where Puyo engines are compared with the naive one.

mod own;
mod play;
#[cfg(test)]
mod tests;

use std::fmt::Display;

pub use self::own::FastEngine;
use self::play::Lane;
pub(super) use self::play::Play;
use super::{Engine, Field, Snapshot, Step};
#[cfg(feature = "fuzz")]
use crate::check::fuzz::Fuzzer;
use crate::check::{self, Budget, Check, CheckError, Disagreement, Reach, shrunk_failure};

/// Checks an engine against the naive one: every step that it gives, then its answer, and then
/// the same in a batch, beside the fields that its chain goes through.
///
/// ```
/// use tiltpop::puyo::{Field, agree_with};
///
/// let never_pops = |_: &Field| 0;
/// assert!(agree_with(&never_pops, &"RRRG..".parse()?).is_ok());
/// assert!(agree_with(&never_pops, &"RRRR..".parse()?).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// At the first thing that differs, or if the engine panics.
pub fn agree_with(engine: &(impl Engine + ?Sized), field: &Field) -> Result<(), Disagreement> {
    compare(engine, &Play::of(field)?)
}

/// Checks an engine on the fields in `corpus/puyo/*.in`, if the current folder has any, and then
/// on those of the guided search. If all is well, it tells what they reached.
///
/// ```
/// use tiltpop::Budget;
/// use tiltpop::puyo::{self, Field};
///
/// let my_solver = |field: &Field| puyo::fast::chains(field);
/// println!("{}", puyo::check(&my_solver, Budget::boards(200))?);
/// # Ok::<(), tiltpop::CheckError>(())
/// ```
///
/// # Errors
/// At the first disagreement, shrunk as by [`find_disagreement`], or at a file that is no field.
pub fn check(engine: &(impl Engine + ?Sized), budget: Budget) -> Result<Reach, CheckError> {
    check::run::<Field>(budget, |play| compare(engine, play))
}

/// What [`fuzz_target!`](crate::fuzz_target) runs.
#[cfg(feature = "fuzz")]
#[doc(hidden)]
pub fn fuzzer(engine: impl Engine + 'static, fuzz_crate: &str) -> Fuzzer<Field> {
    Fuzzer::new(fuzz_crate, Box::new(move |play| compare(&engine, play)))
}

/// Checks an engine on each of `fields`, and shrinks the first on which it is wrong.
///
/// A failure that does not repeat is returned as it was seen: see [`Disagreement::is_unsteady`].
pub fn find_disagreement(
    engine: &(impl Engine + ?Sized),
    fields: impl IntoIterator<Item = Field>,
) -> Option<Disagreement> {
    let agree = |field: &Field| agree_with(engine, field);
    let (field, seen) = fields.into_iter().find_map(|field| Some((field, agree(&field).err()?)))?;
    Some(shrunk_failure(field, seen, agree).1)
}

/// [`agree_with`] for the [`FastEngine`].
///
/// # Errors
/// If one differs, which is a bug in tiltpop.
pub fn agree(field: &Field) -> Result<(), Disagreement> {
    agree_with(&FastEngine, field)
}

/// As [`agree`] for each field, with the fields side by side in the batch engine's lanes.
///
/// # Errors
/// If the engines differ, which is a bug in tiltpop.
pub fn agree_batch(fields: &[Field]) -> Result<(), Disagreement> {
    let plays = fields.iter().map(Play::of).collect::<Result<Vec<_>, _>>()?;
    let lanes = Vec::from_iter(plays.iter().map(|play| Lane { play, steps_in: 0 }));
    compare_all(&FastEngine, &plays, &lanes)
}

fn compare(engine: &(impl Engine + ?Sized), play: &Play) -> Result<(), Disagreement> {
    compare_all(engine, std::slice::from_ref(play), &play.batch())
}

fn compare_all(
    engine: &(impl Engine + ?Sized),
    plays: &[Play],
    lanes: &[Lane],
) -> Result<(), Disagreement> {
    engine.variants().into_iter().try_for_each(|variant| compare_all(variant, plays, lanes))?;
    plays.iter().try_for_each(|play| compare_alone(engine, play))?;
    compare_batch(engine, lanes)
}

fn compare_alone(engine: &(impl Engine + ?Sized), play: &Play) -> Result<(), Disagreement> {
    let check = Check { engine: engine.name(), board: &play.field };
    if let Some(steps) = check.call(|| engine.steps(&play.field))? {
        compare_steps(check, "", &play.steps, &steps)?;
    }
    let answer = check.call(|| engine.chains(&play.field))?;
    check.expect_equal("the answer", play.steps.len(), answer as usize)
}

fn compare_batch(engine: &(impl Engine + ?Sized), lanes: &[Lane]) -> Result<(), Disagreement> {
    let Some(last) = lanes.last() else { return Ok(()) };
    let whole = Check { engine: engine.name(), board: &last.play.field };
    let fields = Vec::from_iter(lanes.iter().map(Lane::field));
    let (steps, answers) =
        whole.call(|| (engine.steps_batch(&fields), engine.chains_batch(&fields)))?;
    for given in
        [steps.as_ref().map(Vec::len), answers.as_ref().map(Vec::len)].into_iter().flatten()
    {
        whole.expect_equal("how many answers a batch has", lanes.len(), given)?;
    }
    for (index, lane) in lanes.iter().enumerate() {
        let check = Check { board: &lane.play.field, ..whole };
        let (number, length, steps_in) = (index + 1, lanes.len(), lane.steps_in);
        let place = format_args!(
            " in lane {number} of a batch of {length}, which starts {steps_in} steps into the board"
        );
        if let Some(steps) = &steps {
            compare_steps(check, place, lane.steps(), &steps[index])?;
        }
        if let Some(answers) = &answers {
            let what = format_args!("the answer{place}");
            check.expect_equal(what, lane.steps().len(), answers[index] as usize)?;
        }
    }
    Ok(())
}

fn compare_steps(
    check: Check,
    place: impl Display,
    expected: &[Step],
    steps: &[Snapshot],
) -> Result<(), Disagreement> {
    for ((&naive, &own), number) in expected.iter().zip(steps).zip(1..) {
        let naive = Snapshot::from(naive);
        if own.popped.is_some() && own.popped != naive.popped {
            let what = format_args!("what pops (*) in step {number}{place}");
            return Err(check.differs(what, naive, own));
        }
        if own.planes != naive.planes {
            let [naive, own] = [naive, own].map(|state| Snapshot { popped: None, ..state });
            let what = format_args!("the field after step {number}{place}");
            return Err(check.differs(what, naive, own));
        }
    }
    if steps.len() != expected.len() {
        let shared = steps.len().min(expected.len());
        let drawn = |step: Option<Snapshot>| step.map_or("no such step".into(), |s| s.to_string());
        let (naive, own) =
            (expected.get(shared).map(|&step| step.into()), steps.get(shared).copied());
        let what = format_args!("step {}{place}", shared + 1);
        return Err(check.differs(what, drawn(naive), drawn(own)));
    }
    Ok(())
}
