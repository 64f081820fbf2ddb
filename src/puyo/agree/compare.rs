//! The one place where Puyo engines are compared with the naive one.

use std::fmt::Display;
use std::ops::Deref;

use super::play::{Lane, Play};
use crate::check::{Comparison, Disagreement, Solver};
use crate::puyo::{Engine, Field, Snapshot, Step};

/// A reference to an [`Engine`], or a box with one, as the solver of a check.
#[doc(hidden)]
pub struct Checked<E> {
    engine: E,
    /// Asked with the first field, where the check can report a panic or a hang.
    offers: Option<Offers>,
}

/// Which of its optional results an engine gives for the empty field. It must then give just those
/// for every field, so that no comparison is skipped in silence.
pub(super) struct Offers {
    steps: bool,
    chains_batch: bool,
    steps_batch: bool,
    variants: Vec<Offers>,
}

impl<E> Checked<E> {
    pub fn new(engine: E) -> Self {
        Self { engine, offers: None }
    }
}

impl<E: Deref<Target: Engine>> Solver<Field> for Checked<E> {
    fn compare(&mut self, _: &Field, play: &Play) -> Result<(), Disagreement> {
        let offers = self.offers.get_or_insert_with(|| Offers::of(&*self.engine));
        compare_all(&*self.engine, offers, std::slice::from_ref(play), &play.batch())
    }

    fn compared(&self) -> Vec<String> {
        let optional = self.offers.iter().flat_map(|offers| {
            [
                (offers.steps, "each step".into()),
                (offers.chains_batch, "the answers of batches".into()),
                (offers.steps_batch, "their steps".into()),
                (!offers.variants.is_empty(), format!("{} variants", offers.variants.len())),
            ]
        });
        let offered = optional.filter_map(|(is_offered, what)| is_offered.then_some(what));
        ["the answer".into()].into_iter().chain(offered).collect()
    }
}

impl Offers {
    pub fn of(engine: &(impl Engine + ?Sized)) -> Self {
        let empty = [Field::default()];
        Self {
            steps: engine.steps(&empty[0]).is_some(),
            chains_batch: engine.chains_batch(&empty).is_some(),
            steps_batch: engine.steps_batch(&empty).is_some(),
            variants: engine.variants().into_iter().map(Self::of).collect(),
        }
    }
}

pub(super) fn compare_all(
    engine: &(impl Engine + ?Sized),
    offers: &Offers,
    plays: &[Play],
    lanes: &[Lane],
) -> Result<(), Disagreement> {
    let mut variants = engine.variants().into_iter().zip(&offers.variants);
    variants.try_for_each(|(variant, offers)| compare_all(variant, offers, plays, lanes))?;
    plays.iter().try_for_each(|play| compare_alone(engine, offers, play))?;
    compare_batch(engine, offers, lanes)
}

pub(super) fn compare_alone(
    engine: &(impl Engine + ?Sized),
    offers: &Offers,
    play: &Play,
) -> Result<(), Disagreement> {
    let check = Comparison::new(engine.name(), &play.field);
    if let Some(steps) = check.optional("steps", offers.steps, || engine.steps(&play.field))? {
        compare_steps(&check, "", &play.steps, &steps)?;
    }
    let answer = check.call(|| engine.chains(&play.field))?;
    check.expect_equal("the answer", play.steps.len(), answer as usize)
}

pub(super) fn compare_batch(
    engine: &(impl Engine + ?Sized),
    offers: &Offers,
    lanes: &[Lane],
) -> Result<(), Disagreement> {
    let Some(last) = lanes.last() else { return Ok(()) };
    let whole = Comparison::new(engine.name(), &last.play.field);
    let fields = Vec::from_iter(lanes.iter().map(Lane::field));
    let steps =
        whole.optional("steps_batch", offers.steps_batch, || engine.steps_batch(&fields))?;
    let answers =
        whole.optional("chains_batch", offers.chains_batch, || engine.chains_batch(&fields))?;
    for given in
        [steps.as_ref().map(Vec::len), answers.as_ref().map(Vec::len)].into_iter().flatten()
    {
        whole.expect_equal("how many answers a batch has", lanes.len(), given)?;
    }
    for (index, lane) in lanes.iter().enumerate() {
        let check = Comparison::new(engine.name(), &lane.play.field);
        let (number, length, steps_in) = (index + 1, lanes.len(), lane.steps_in);
        let place = format_args!(
            " in lane {number} of a batch of {length}, which starts {steps_in} steps into the board"
        );
        if let Some(steps) = &steps {
            compare_steps(&check, place, lane.steps(), &steps[index])?;
        }
        if let Some(answers) = &answers {
            let what = format_args!("the answer{place}");
            check.expect_equal(what, lane.steps().len(), answers[index] as usize)?;
        }
    }
    Ok(())
}

fn compare_steps(
    check: &Comparison<Field>,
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
