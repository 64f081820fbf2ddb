//! The one place where Puyo engines are compared with the naive one.

mod own;
#[cfg(test)]
mod tests;

use super::{Engine, Field, Snapshot, Step, naive, shrink};
use crate::check::{Check, Disagreement, shrunk_failure};

/// Checks an engine against the naive one: every step that it gives, and then its answer.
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
    compare(engine, &[*field], &[by_the_rules(field)?])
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
    Some(shrunk_failure(field, seen, shrink::simpler, agree).1)
}

/// [`agree_with`] for the fast engine, and for each of its back ends that this CPU can run.
///
/// # Errors
/// If one differs, which is a bug in tiltpop.
pub fn agree(field: &Field) -> Result<(), Disagreement> {
    agree_batch(std::slice::from_ref(field))
}

/// As [`agree`] for each field, with the fields side by side in the batch engine's lanes.
///
/// # Errors
/// If the engines differ, which is a bug in tiltpop.
pub fn agree_batch(fields: &[Field]) -> Result<(), Disagreement> {
    let expected = fields.iter().map(by_the_rules).collect::<Result<Vec<_>, _>>()?;
    own::engines(fields).iter().try_for_each(|engine| compare(&**engine, fields, &expected))
}

fn by_the_rules(field: &Field) -> Result<Vec<Step>, Disagreement> {
    Check { engine: "naive", board: field }.call(|| naive::steps(field))
}

fn compare(
    engine: &(impl Engine + ?Sized),
    fields: &[Field],
    expected: &[Vec<Step>],
) -> Result<(), Disagreement> {
    let on = |board| Check { engine: engine.name(), board };
    for (field, expected) in fields.iter().zip(expected) {
        let check = on(field);
        if let Some(steps) = check.call(|| engine.steps(field))? {
            compare_steps(check, expected, &steps)?;
        }
        let answer = check.call(|| engine.chains(field))?;
        if answer as usize != expected.len() {
            return Err(check.differs("the answer", expected.len(), answer));
        }
    }
    let Some(last) = fields.last() else { return Ok(()) };
    let Some(answers) = on(last).call(|| engine.chains_batch(fields))? else { return Ok(()) };
    if answers.len() != fields.len() {
        return Err(on(last).differs("how many answers a batch has", fields.len(), answers.len()));
    }
    for (index, (answer, expected)) in answers.into_iter().zip(expected).enumerate() {
        if answer as usize != expected.len() {
            let what = format!("answer {} of a batch of {}", index + 1, fields.len());
            return Err(on(&fields[index]).differs(what, expected.len(), answer));
        }
    }
    Ok(())
}

fn compare_steps(check: Check, expected: &[Step], steps: &[Snapshot]) -> Result<(), Disagreement> {
    for ((&naive, &own), number) in expected.iter().zip(steps).zip(1..) {
        let naive = Snapshot::from(naive);
        if own.popped.is_some() && own.popped != naive.popped {
            return Err(check.differs(format_args!("what pops (*) in step {number}"), naive, own));
        }
        if own.planes != naive.planes {
            let [naive, own] = [naive, own].map(|state| Snapshot { popped: None, ..state });
            return Err(check.differs(format_args!("the field after step {number}"), naive, own));
        }
    }
    if steps.len() != expected.len() {
        let shared = steps.len().min(expected.len());
        let drawn = |step: Option<Snapshot>| step.map_or("no such step".into(), |s| s.to_string());
        let (naive, own) =
            (expected.get(shared).map(|&step| step.into()), steps.get(shared).copied());
        return Err(check.differs(format_args!("step {}", shared + 1), drawn(naive), drawn(own)));
    }
    Ok(())
}
