//! Boards of every kind, for checking engines and solutions.

use super::layout::Layout;
use super::{Family, Request, Size, random, records};
use crate::dice::Dice;
use crate::marble::Board;
use crate::order::{Effort, Order};

/// `family_percent` of the boards come from a search in a family, which costs the most.
pub(crate) fn varied(dice: &mut Dice, family_percent: usize) -> Board {
    if dice.percent(family_percent) {
        let request = Request::new().unlimited().family(dice.pick(Family::ALL));
        let mut targets = request.targets().expect("every family has some answer");
        targets.truncate(14);
        if let Some(board) = request.search(dice.pick(&targets), dice, &mut Effort(300)) {
            return board;
        }
    }
    if dice.percent(10) {
        let size = if dice.percent(30) { Size::LARGEST } else { Size::draw(dice) };
        return near_a_record(dice, records::board(size));
    }
    let (size, wall_percent) = (Size::draw(dice), dice.within(0..=45));
    random::scattered(dice, size, wall_percent)
}

/// A record's layout has marble pairs of every depth, which would cost seconds to search for.
fn near_a_record(dice: &mut Dice, record: Board) -> Board {
    let record = record.oriented(dice.below(8));

    let mut layout = Layout::of(&record);
    let [extra, red, blue] = random::pieces(record.floor, |bound| dice.below(bound));
    if [extra, red, blue].contains(&record.hole) {
        return record;
    }
    if dice.percent(30) {
        layout.floor ^= 1 << extra;
    }
    layout.with_marbles(red, blue)
}
