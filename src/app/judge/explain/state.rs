//! Watches a Puyo program's variables on the failing field, to compare every step and not only the end.

use std::time::Duration;

use crate::app::judge::executor::{Executor, Plan};
use crate::app::judge::{CaseResult, Mode, Run, RunnerError};
use crate::app::message::message;
use crate::app::puzzle::puyo::state::{Calibration, Recording, plain_fields, tangled_field};
use crate::app::puzzle::{Comparison, Puzzle};
use crate::puyo::Field;

/// A hook stops a program well before this, unless it waits or is inside one long call.
const TIME: Duration = Duration::from_secs(8);

#[derive(Default)]
pub struct Seen {
    pub comparison: Option<Comparison>,
    /// A shift for each popped cell was seen to take a wrong puyo, on another field.
    pub shifts_wrongly: bool,
}

pub fn watch<P: Puzzle>(executor: &Executor, failure: &CaseResult<P>) -> Result<Seen, RunnerError> {
    let Some(field) = failure.board.as_field().filter(|_| executor.runner.offers(Mode::Recorded))
    else {
        return Ok(Seen::default());
    };
    let [one, other] = plain_fields();
    let [(_, one), (_, other), (_, tangled), (run, own)] =
        recorded(executor, [one, other, tangled_field(), field])?;
    let plain = [one, other];
    let Some(calibration) = Calibration::of(&plain) else { return Ok(Seen::default()) };
    // With undefined behaviour, another build may be another program.
    let run = Run { output: own.output.clone(), ..run };
    let again = CaseResult::new(executor.problem, failure.board, run, false);
    let again = again.seen_through(executor.problem, executor.position.get());
    if own.has_ended() && !again.is_like(failure) {
        return Ok(Seen::default());
    }
    let mut comparison = calibration.compare(&field, failure.sole_number(), &own);
    if let Some(Comparison { message, step: Some(wrong), .. }) = &mut comparison
        && wrong.step > 1
    {
        let before = field.later_fields().take(wrong.step - 1).last().unwrap_or(field);
        let [(_, anew)] = recorded(executor, [before])?;
        if calibration.shows_a_right_first_step(&before, &anew) {
            // That rules out the usual causes.
            let advice = message.values.iter_mut().filter(|(name, _)| *name == "how");
            advice.for_each(|(_, how)| *how = message!("nothing-more").into());
            *message = message!("state-carries-over", finding = message.clone());
        }
    }
    Ok(Seen { comparison, shifts_wrongly: calibration.shows_a_wrong_shift(&tangled) })
}

fn recorded<const N: usize>(
    executor: &Executor,
    fields: [Field; N],
) -> Result<[(Run, Recording); N], RunnerError> {
    let results = executor.run(Plan { time: TIME, ..executor.plan(Mode::Recorded) }, &fields)?;
    Ok(std::array::from_fn(|at| {
        (results[at].run.clone(), Recording::read(&results[at].run.output))
    }))
}
