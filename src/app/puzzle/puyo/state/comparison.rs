//! Finds the first step after which a program's own field is not the true one.

use super::calibration::Calibration;
use super::grid::{Chain, Grid};
use super::recording::{Moment, Recording};
use super::step::Step;
use crate::app::message::message;
use crate::app::puzzle::puyo::field_of;
use crate::app::puzzle::{Comparison, WrongStep};
use crate::puyo::Field;

/// A program that looks this often at a field on which nothing pops is not about to stop.
const ENDLESS_LOOKS: usize = 10;
/// Any search goes up one arm of the `R`, and finds the `B` before the `G` that lie on them.
const TANGLED: &str = "P..P..\nY..YRP\nR.YBPY\nRPGBGG\nRYRBGG\nRRRBBB\n";

/// On this field, a shift for each popped cell goes wrong in nearly any order.
pub fn tangled_field() -> Field {
    field_of(TANGLED)
}

impl Calibration<'_> {
    /// `number` is what the program answered.
    pub fn compare(
        &self,
        field: &Field,
        number: Option<i32>,
        own: &Recording,
    ) -> Option<Comparison> {
        let chain = Chain::of(field);
        let held = self.held(&chain, own, number.is_some())?;
        let Some(step) = self.first_wrong_step(&chain, &held, own) else {
            let steps = chain.popped.len();
            let message = match number {
                Some(number) if held.len() > steps && number != steps as i32 => {
                    message!("state-count", steps, number)
                }
                None if held.len() > steps + ENDLESS_LOOKS => message!("state-endless", steps),
                _ => return None,
            };
            return Some(Comparison { message, panels: Vec::new(), step: None });
        };
        let (mut message, panels) = step.fault();
        if panels.iter().flat_map(|panel| panel.rows.concat()).any(|(letter, _)| letter == '?') {
            message = message!("state-with-junk", finding = message);
        }
        let (expected, actual) = (step.fallen.to_string(), step.own_fallen.to_string());
        let step = Some(WrongStep { step: step.number, expected, actual });
        Some(Comparison { message, panels, step })
    }

    /// The recording is of [`tangled_field`]. On a smaller field, another fault can look the same.
    pub fn shows_a_wrong_shift(&self, own: &Recording) -> bool {
        let chain = Chain::of(&tangled_field());
        let held = self.held(&chain, own, false).unwrap_or_default();
        self.first_wrong_step(&chain, &held, own).is_some_and(|it| it.shifts_in_a_wrong_order())
    }

    pub fn shows_a_right_first_step(&self, field: &Field, own: &Recording) -> bool {
        let chain = Chain::of(field);
        let held = self.held(&chain, own, true).unwrap_or_default();
        held.get(1).is_some_and(|&(_, grid)| grid == chain.after(1))
    }

    /// Its field at the start, and after each of its steps.
    fn held(
        &self,
        chain: &Chain,
        own: &Recording,
        has_answered: bool,
    ) -> Option<Vec<(Moment, Grid)>> {
        let mut held = self.layout.seen_at(self.step_site, own);
        let has_read_it = held.first()?.1 == chain.fallen[0];
        if let Some(end) =
            self.layout.at_the_end(own).filter(|_| self.shows_the_end && has_answered)
        {
            // Twice, so that a chain which it leaves early shows as a step in which nothing happens.
            held.extend([(Moment::MAX, end); 2]);
        }
        has_read_it.then_some(held)
    }

    fn first_wrong_step(
        &self,
        chain: &Chain,
        held: &[(Moment, Grid)],
        own: &Recording,
    ) -> Option<Step> {
        let number = (1..held.len()).find(|&step| held[step].1 != chain.after(step))?;
        let mut pops = self.pop_site.map_or(Vec::new(), |site| self.layout.seen_at(site, own));
        pops.retain(|(moment, _)| (held[number - 1].0..held[number].0).contains(moment));
        Some(Step {
            number,
            before: chain.after(number - 1),
            popped: chain.popped.get(number - 1).copied().unwrap_or(chain.end()),
            fallen: chain.after(number),
            next_fallen: chain.fallen.get(number + 1).copied(),
            own_popped: (pops.len() == 1).then(|| pops[0].1.puyos_only()),
            own_fallen: held[number].1,
            pops_before_it_falls: self.pop_site.is_some(),
        })
    }
}
