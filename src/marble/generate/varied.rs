//! Boards of every kind, for checking engines and solutions.

use super::layout::Layout;
use super::{Family, Request, Size, random, records};
use crate::dice::Dice;
use crate::marble::Board;
use crate::order::{Effort, Order};

/// `family_percent` of the boards come from a search in a family, which costs the most.
pub(crate) fn varied(dice: &mut Dice, family_percent: usize) -> Board {
    if let Some(board) = dice.percent(family_percent).then(|| from_a_family(dice)).flatten() {
        return board;
    }
    if dice.percent(10) {
        let size = if dice.percent(30) { Size::LARGEST } else { Size::draw(dice) };
        return near_a_record(dice, records::board(size));
    }
    let (size, wall_percent) = (Size::draw(dice), dice.within(0..=45));
    random::scattered(dice, size, wall_percent)
}

fn from_a_family(dice: &mut Dice) -> Option<Board> {
    let request = match dice.below(4) {
        // On a cramped board the marbles meet often, and there is seldom a second way round.
        0 => Request::new().size(dice.within(5..=7), dice.within(5..=7)),
        1 => Request::new()
            .size(dice.within(5..=7), dice.within(5..=7))
            .family(dice.pick(Family::ALL)),
        _ => Request::new().family(dice.pick(Family::ALL)),
    };
    let request = request.unlimited();
    let mut targets = request.targets().ok()?;
    targets.truncate(14);
    request.search(dice.pick(&targets), dice, &mut Effort(300))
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
