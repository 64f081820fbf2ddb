//! A marble solver with one fault in it, on purpose.

use std::collections::VecDeque;

use crate::marble::{Board, Cell, Tilt};

pub(super) type Position = (usize, usize);
/// Red, then blue.
type Marbles = [Position; 2];
/// The order in which tilts are tried.
pub(super) type TiltOrder = [Tilt; 4];

pub const RED: usize = 0;
pub const BLUE: usize = 1;

/// A fault with an `Option<Tilt>` shows in that direction only, or in all four for `None`. Those
/// that are not in the catalogue serve `tools/corpus/`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    Limit(Option<u32>),
    /// At this depth, the search ends after the first state; only this tilt of it is tried.
    EndsAtDepth(u32, Option<Tilt>),
    /// It looks for a win before it looks at the limit, in the first state queued past the limit.
    FirstPastLimit {
        queues_losses: bool,
        order: TiltOrder,
    },
    CountsExtra(i32),
    ZeroForNoWin,
    DepthFirst(TiltOrder),
    VisitsOnly {
        marble: usize,
        marks_start: bool,
        order: TiltOrder,
    },
    VisitsSeparately {
        needs_both_new: bool,
        order: TiltOrder,
    },
    /// The visited key is `row * base + column`, which is not unique on a wider board.
    KeyBase(usize),
    /// The visited key is `red * stride + blue`, with a stride under the number of cells.
    KeyStride(usize),
    QueueHolds(usize),
    SkipsIfStill(usize, Option<Tilt>),
    NeedsBothToMove,
    NeverTilts(Tilt),
    BothFallingWins(Option<Tilt>),
    RedFallingFirstWins(Option<Tilt>),
    GivesUpWhenBlueFalls(TiltOrder),
    GivesUpWhenBothFall(TiltOrder),
    BreaksWhenBlueFalls(TiltOrder),
    /// Blue stops in the hole, and is from then on a marble like any other.
    GoesOnAfterBlueFalls {
        even_with_red: bool,
    },
    BlueRollsOverHole(Option<Tilt>),
    MustStopOnHole,
    IgnoresBlue,
    ShareACell(Option<Tilt>),
    WrongOneBacksOff(Option<Tilt>),
    AlwaysBacksOff(usize, Option<Tilt>),
    AlwaysMovesFirst(usize),
    StartStaysWall {
        red: bool,
        blue: bool,
    },
    RollsAtMost(usize, Option<Tilt>),
    PhantomWall(Position),
    FailsOnSize(usize, usize),
}

/// The count that the solver prints, and the route that it found.
pub fn solve(board: &Board, limit: Option<u32>, fault: Fault) -> Option<(u32, Vec<Tilt>)> {
    let limit = match fault {
        Fault::Limit(limit) => limit,
        Fault::EndsAtDepth(depth, _) => Some(depth + 1),
        Fault::FirstPastLimit { .. } => limit.map(|limit| limit + 1),
        _ => limit,
    };
    let route = Solver { board, fault }.search(limit);
    match (fault, route) {
        (Fault::ZeroForNoWin, None) => Some((0, Vec::new())),
        (Fault::FailsOnSize(height, width), _)
            if (height, width) == (board.height(), board.width()) =>
        {
            None
        }
        (Fault::CountsExtra(extra), route) => {
            route.map(|route| ((route.len() as u32).saturating_add_signed(extra), route))
        }
        (_, route) => route.map(|route| (route.len() as u32, route)),
    }
}

enum Ending {
    Rest(Marbles),
    Win,
    Loss { has_red_fallen: bool },
}

struct Solver<'a> {
    board: &'a Board,
    fault: Fault,
}

impl Solver<'_> {
    fn search(&self, limit: Option<u32>) -> Option<Vec<Tilt>> {
        use Fault::*;
        let start = [self.board.red(), self.board.blue()];
        let mut visits = Visits { fault: self.fault, seen: [0; 100] };
        if !matches!(self.fault, VisitsOnly { marks_start: false, .. }) {
            visits.admit(start);
        }
        let mut open = VecDeque::from([(start, Vec::new())]);
        let mut admitted = 1;
        let is_depth_first = matches!(self.fault, DepthFirst(_));
        while let Some((marbles, route)) =
            if is_depth_first { open.pop_back() } else { open.pop_front() }
        {
            if limit.is_some_and(|limit| route.len() as u32 >= limit) {
                continue;
            }
            let (order, is_last) = match self.fault {
                DepthFirst(order)
                | VisitsOnly { order, .. }
                | BreaksWhenBlueFalls(order)
                | VisitsSeparately { order, .. }
                | FirstPastLimit { order, .. }
                | GivesUpWhenBlueFalls(order)
                | GivesUpWhenBothFall(order) => (order, false),
                EndsAtDepth(depth, only) if depth == route.len() as u32 => {
                    (only.map_or(Tilt::ALL, |tilt| [tilt; 4]), true)
                }
                _ => (Tilt::ALL, false),
            };
            let goes_past_limit = limit == Some(route.len() as u32 + 1);
            for tilt in order {
                let longer = || [&route[..], &[tilt]].concat();
                match self.tilt(marbles, tilt) {
                    Ending::Win => return Some(longer()),
                    Ending::Loss { has_red_fallen } => match self.fault {
                        GivesUpWhenBlueFalls(_) => return None,
                        GivesUpWhenBothFall(_) if has_red_fallen => return None,
                        BreaksWhenBlueFalls(_) => break,
                        FirstPastLimit { queues_losses: true, .. } if goes_past_limit => {
                            return None;
                        }
                        _ => {}
                    },
                    Ending::Rest(next)
                        if self.fault != QueueHolds(admitted)
                            && !self.skips(marbles, tilt, next)
                            && visits.admit(next) =>
                    {
                        if goes_past_limit && matches!(self.fault, FirstPastLimit { .. }) {
                            return None;
                        }
                        admitted += 1;
                        open.push_back((next, longer()));
                    }
                    _ => {}
                }
            }
            if is_last {
                break;
            }
        }
        None
    }

    fn skips(&self, from: Marbles, tilt: Tilt, to: Marbles) -> bool {
        match self.fault {
            Fault::SkipsIfStill(marble, only) => applies(only, tilt) && from[marble] == to[marble],
            Fault::NeedsBothToMove => from[RED] == to[RED] || from[BLUE] == to[BLUE],
            _ => false,
        }
    }

    /// As most solutions do it: each marble rolls alone, and one backs off if they meet.
    fn tilt(&self, marbles: Marbles, tilt: Tilt) -> Ending {
        use Fault::*;
        if self.fault == NeverTilts(tilt) {
            return Ending::Loss { has_red_fallen: false };
        }
        let mut rolls = [RED, BLUE].map(|marble| self.roll(marble, marbles[marble], tilt, None));
        if let AlwaysMovesFirst(first) = self.fault {
            rolls[first] = self.roll(first, marbles[first], tilt, Some(marbles[1 - first]));
        }
        let [(red, red_cells), (blue, blue_cells)] = rolls;
        let trailing = if red_cells > blue_cells { RED } else { BLUE };
        match (
            red == self.board.hole(),
            blue == self.board.hole() && self.can_fall(BLUE, tilt),
            self.fault,
        ) {
            (true, true, BothFallingWins(only)) if applies(only, tilt) => return Ending::Win,
            (true, true, RedFallingFirstWins(only)) if applies(only, tilt) && trailing == BLUE => {
                return Ending::Win;
            }
            (true, true, GoesOnAfterBlueFalls { .. }) if blue_cells == 0 => return Ending::Win,
            (has_red_fallen, true, GoesOnAfterBlueFalls { even_with_red })
                if even_with_red || !has_red_fallen => {}
            (has_red_fallen, true, _) => return Ending::Loss { has_red_fallen },
            (true, false, _) => return Ending::Win,
            _ => {}
        }
        let backing_off = match self.fault {
            _ if red != blue => None,
            IgnoresBlue => None,
            ShareACell(only) if applies(only, tilt) => None,
            WrongOneBacksOff(only) if applies(only, tilt) => Some(1 - trailing),
            AlwaysBacksOff(marble, only) if applies(only, tilt) => Some(marble),
            _ => Some(trailing),
        };
        let mut stops = [red, blue];
        if let Some(marble) = backing_off {
            stops[marble] = moved(stops[marble], tilt, -1);
        }
        Ending::Rest(stops)
    }

    /// Where one marble stops, and how many cells it rolls.
    fn roll(
        &self,
        marble: usize,
        mut at: Position,
        tilt: Tilt,
        other: Option<Position>,
    ) -> (Position, usize) {
        let mut cells = 0;
        loop {
            let next = moved(at, tilt, 1);
            let is_blocked = match self.fault {
                Fault::RollsAtMost(most, only) => cells == most && applies(only, tilt),
                Fault::PhantomWall(wall) => next == wall,
                Fault::StartStaysWall { red, blue } => {
                    red && next == self.board.red() || blue && next == self.board.blue()
                }
                _ => Some(next) == other,
            };
            if is_blocked || self.board.cell(next.0, next.1) == Cell::Wall {
                return (at, cells);
            }
            (at, cells) = (next, cells + 1);
            if at == self.board.hole()
                && self.can_fall(marble, tilt)
                && self.fault != Fault::MustStopOnHole
            {
                return (at, cells);
            }
        }
    }

    fn can_fall(&self, marble: usize, tilt: Tilt) -> bool {
        match self.fault {
            Fault::IgnoresBlue => marble == RED,
            Fault::BlueRollsOverHole(only) => marble == RED || !applies(only, tilt),
            _ => true,
        }
    }
}

fn applies(only: Option<Tilt>, tilt: Tilt) -> bool {
    only.is_none_or(|only| only == tilt)
}

fn moved((row, column): Position, tilt: Tilt, cells: isize) -> Position {
    let (down, right) = [(0, -1), (0, 1), (-1, 0), (1, 0)][tilt as usize];
    // A fault can push a marble into the border, but no further.
    (
        row.saturating_add_signed(down * cells).min(9),
        column.saturating_add_signed(right * cells).min(9),
    )
}

struct Visits {
    fault: Fault,
    seen: [u128; 100],
}

impl Visits {
    /// Marks a state, and says whether the solver takes it for a new one.
    fn admit(&mut self, marbles: Marbles) -> bool {
        let base = if let Fault::KeyBase(base) = self.fault { base } else { 10 };
        let [red, blue] = marbles.map(|(row, column)| row * base + column);
        let marks = match self.fault {
            Fault::VisitsOnly { marble, .. } => [(0, [red, blue][marble]); 2],
            Fault::VisitsSeparately { .. } => [(RED, red), (BLUE, blue)],
            Fault::KeyStride(stride) => {
                let key = red * stride + blue;
                [(key / 100, key % 100); 2]
            }
            _ => [(red, blue); 2],
        };
        let new = marks.iter().filter(|&&(set, bit)| self.seen[set] >> bit & 1 == 0).count();
        let needs_both = matches!(self.fault, Fault::VisitsSeparately { needs_both_new: true, .. });
        let is_new = new > usize::from(needs_both);
        if is_new {
            marks.iter().for_each(|&(set, bit)| self.seen[set] |= 1 << bit);
        }
        is_new
    }
}
