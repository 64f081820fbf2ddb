//! What went wrong in one step, from the field that a program held after it.

use super::grid::{Cell, Grid};
use crate::app::message::{Message, message};
use crate::app::puzzle::Panel;
use crate::app::puzzle::puyo::mistakes::any_order::shifted;
use crate::puyo::WIDTH;
use crate::puyo::field::positions;

/// One step, as the rules and the program take it.
pub(super) struct Step {
    pub number: usize,
    pub before: Grid,
    pub popped: Grid,
    pub fallen: Grid,
    /// After the step that follows, if one does.
    pub next_fallen: Option<Grid>,
    /// The program's field between its pop and its fall, if that is certain.
    pub own_popped: Option<Grid>,
    pub own_fallen: Grid,
    /// Otherwise a wrong fall may have put back what it popped.
    pub pops_before_it_falls: bool,
}

impl Step {
    pub fn fault(&self) -> (Message, Vec<Panel>) {
        let Self { number: step, before, popped, fallen, own_popped, own_fallen, .. } = *self;
        let panel = |label, grid: Grid| Panel::new(label, grid.to_string().lines());
        let drawn = |between: Option<Grid>, right, own| {
            let between = between.map(|grid| panel(message!("label-popped"), grid));
            let ends =
                panel(message!("label-rules"), right).beside(panel(message!("label-yours"), own));
            let start = panel(message!("label-before", step), before);
            [start].into_iter().chain(between).chain(ends).collect()
        };
        if let Some(own) = own_popped.filter(|&own| own != popped && own != before) {
            return (self.fault_of_pop(own), drawn(None, popped, own));
        } else if own_fallen == before && own_popped != Some(popped) {
            let count = before.differences(popped).count();
            let how = if self.pops_before_it_falls {
                message!("pop-finds-nothing")
            } else {
                message!("nothing-more")
            };
            return (message!("state-no-pop", step, count, how), drawn(None, popped, before));
        }
        let (count, how) = (fallen.differences(own_fallen).count(), self.fault_of_fall());
        let message = match own_popped == Some(popped) || own_fallen.stacks() == fallen.stacks() {
            true => message!("state-fall", step, count, how),
            false => message!("state-step", step, count, how),
        };
        (message, drawn(Some(popped), fallen, own_fallen))
    }

    fn fault_of_pop(&self, own: Grid) -> Message {
        let (step, wrong) = (self.number, self.popped.differences(own));
        let count = wrong.clone().filter(|&cell| own.at(cell) == '.').count();
        if count > 0 {
            return message!("state-pops-too-many", step, count);
        }
        let links = |cell: Cell| {
            let touches = move |it: &Cell| cell.0.abs_diff(it.0) + cell.1.abs_diff(it.1) == 1;
            positions()
                .filter(touches)
                .filter(move |&it| self.before.at(it) == self.before.at(cell))
        };
        let border = |left| links(left).find(|&gone| own.at(gone) == '.').map(|gone| (gone, left));
        let how = match wrong.clone().find_map(border) {
            Some((gone, _)) if links(gone).count() > 2 => message!("pop-leaves-a-branch"),
            Some((gone, left)) => {
                message!("pop-leaves-a-part", gone = named(gone), left = named(left))
            }
            None => message!("pop-leaves-a-group"),
        };
        message!("state-pops-too-few", step, count = wrong.count(), how)
    }

    fn fault_of_fall(&self) -> Message {
        let Self { before, popped, fallen, own_popped, .. } = *self;
        let own = self.own_fallen.puyos_only();
        let sorted = |grid: Grid| {
            grid.stacks().map(|mut stack| {
                stack.sort_unstable();
                stack
            })
        };
        let puyos = |grid: Grid| grid.stacks().concat().len();
        let floats = |(row, column): Cell| own.column(column)[row..].contains(&'.');
        let mut wrong = fallen.differences(own);
        // A puyo that was left in the pop would have fallen.
        let keeps_old_tops =
            wrong.clone().all(|it| fallen.at(it) == '.' && own.at(it) == before.at(it))
                && wrong.any(|cell| floats(cell) || popped.at(cell) != '.');
        let is_pop_right = own_popped == Some(popped);
        if own == popped && popped != fallen {
            message!("fall-is-missing")
        } else if own != self.own_fallen && own.stacks() == fallen.stacks() {
            message!("fall-leaves-marks")
        } else if own.stacks() == fallen.stacks() {
            let has_two_gaps = |(_, at): Cell| {
                let cells = popped.column(at);
                cells.windows(2).filter(|pair| pair[0] != '.' && pair[1] == '.').count() > 1
            };
            match fallen.differences(own).all(has_two_gaps) {
                true => message!("fall-misses-a-gap"),
                false => message!("fall-stops-short"),
            }
        } else if sorted(own) == sorted(fallen) {
            message!("fall-reorders")
        } else if keeps_old_tops || is_pop_right && puyos(own) > puyos(fallen) {
            message!("fall-leaves-copies")
        } else if is_pop_right && puyos(own) < puyos(fallen) {
            message!("fall-loses-puyos")
        } else if popped == before && puyos(own) < puyos(fallen) {
            message!("step-pops-a-small-group")
        } else if self.next_fallen == Some(own) {
            message!("step-runs-ahead")
        } else {
            message!("nothing-more")
        }
    }

    /// Whether a column lost a puyo that should stay, just as a shift for each popped cell loses it.
    pub fn shifts_in_a_wrong_order(&self) -> bool {
        let own = self.own_fallen.puyos_only();
        let is_shifted = |start: Grid, at: usize| {
            let gone = self.before.differences(self.popped).filter(|cell| cell.1 == at);
            let ways = shifted(start.column(at), gone.map(|cell| cell.0).collect(), '.');
            ways.is_some_and(|ways| ways.contains(&own.column(at)))
        };
        let has_lost = |at: usize| {
            let mut kept = own.column(at).into_iter();
            !self.fallen.stacks()[at].iter().all(|&puyo| kept.any(|other| other == puyo))
        };
        // Where the popped cells were emptied first, one column alone could be chance.
        (0..WIDTH).any(|at| has_lost(at) && is_shifted(self.before, at))
            || (0..WIDTH).any(has_lost) && (0..WIDTH).all(|at| is_shifted(self.popped, at))
    }
}

fn named((row, column): Cell) -> Message {
    message!("cell-at", row, column)
}
