//! Generates boards with the properties that you ask for.
//!
//! ```
//! use tiltpop::marble::generate::Request;
//! use tiltpop::marble::naive;
//!
//! let request = Request::new().unlimited().answers(15..=15).size(8, 9);
//! for board in request.generate(1).take(3) {
//!     assert_eq!(naive::fewest_tilts(&board?, None), Some(15));
//! }
//! # Ok::<(), tiltpop::Refusal>(())
//! ```

pub(crate) mod anneal;
mod family;
pub(crate) mod layout;
pub(crate) mod random;
mod records;
mod sample;
mod search;
mod size;
mod tidy;

use std::ops::RangeInclusive;

pub use self::family::Family;
pub(crate) use self::family::collides;
pub(crate) use self::sample::sample;
pub use self::sample::samples;
pub(crate) use self::search::Goal;
pub(crate) use self::size::Size;
use self::tidy::Tidier;
use super::{Board, TILT_LIMIT, fast};
use crate::Refusal;
use crate::generate::{self, Conflict, Effort, Generator, Rng};

/// Boards up to this answer take a moment, and make up the default range with no limit.
const QUICK_TILTS: u32 = 40;
/// About as many candidates as take the same time as tidying one board.
const TIDYING_EFFORT: u64 = 20;

/// What the boards should be like. By default: any kind and size, under the limit of 10 tilts,
/// with answers spread over -1 and 1 to 10.
///
/// [The module](self) has an example.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Request {
    pub(crate) answers: Option<RangeInclusive<i32>>,
    pub(crate) family: Option<Family>,
    pub(crate) size: Option<(usize, usize)>,
    pub(crate) rules: Rules,
    pub(crate) is_tidy: bool,
}

/// What an answer means.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Rules {
    #[default]
    Limited,
    Unlimited,
    /// 1 if a win is possible within the limit, else 0.
    YesOrNo,
}

impl Request {
    /// The default request.
    pub fn new() -> Self {
        Self::default()
    }

    /// Lifts the limit: -1 then means that no route wins, and the default answers go up to 40.
    pub fn unlimited(self) -> Self {
        Self { rules: Rules::Unlimited, ..self }
    }

    /// Makes the answer 1 if there is a win within the limit, and 0 if not.
    pub fn yes_or_no(self) -> Self {
        Self { rules: Rules::YesOrNo, ..self }
    }

    /// Spreads the boards evenly over these answers, leaving out any that the other settings rule
    /// out. An answer is the fewest tilts, or -1 if there is no win within the limit.
    pub fn answers(self, answers: RangeInclusive<i32>) -> Self {
        Self { answers: Some(answers), ..self }
    }

    /// Asks for one kind of board.
    pub fn family(self, family: Family) -> Self {
        Self { family: Some(family), ..self }
    }

    /// Asks for one size, border included.
    pub fn size(self, rows: usize, columns: usize) -> Self {
        Self { size: Some((rows, columns)), ..self }
    }

    /// Asks for boards fit to work out by eye: small, with no wall that the answer does not depend
    /// on, and with wrong ways to go.
    pub fn tidy(self) -> Self {
        Self { is_tidy: true, ..self }
    }

    /// Returns an endless iterator of boards, none a mirrored or turned copy of another. If it
    /// cannot make another board, it ends with a [`Refusal`].
    ///
    /// A seed gives the same boards on every platform. Only those of [`Family::Random`] are
    /// also the same in every release.
    pub fn generate(&self, seed: u64) -> impl Iterator<Item = Result<Board, Refusal>> + use<> {
        generate::boards(self.clone(), seed, self.effort())
    }

    fn legal_size(&self) -> Option<Size> {
        self.size.and_then(|(rows, columns)| Size::new(rows, columns))
    }

    fn answer_for(&self, tilts: Option<u32>) -> i32 {
        let within_limit =
            tilts.filter(|&tilts| self.rules == Rules::Unlimited || tilts <= TILT_LIMIT);
        match self.rules {
            Rules::YesOrNo => within_limit.is_some().into(),
            _ => within_limit.map_or(-1, u32::cast_signed),
        }
    }

    /// The fewest tilts that the family and size allow, with `None` for no win at all.
    /// Past the known record, they are only worth a search if the user named them.
    fn possible_tilts(&self) -> impl Iterator<Item = Option<u32>> {
        let size = self.legal_size().unwrap_or(Size::LARGEST);
        let record = records::hardest_known(size);
        let most = match (self.rules, &self.answers) {
            (Rules::Unlimited, None) => record.min(QUICK_TILTS),
            (Rules::Unlimited, Some(_)) if size.cells() > records::EXHAUSTED_CELLS => {
                record + record / 4
            }
            (Rules::Unlimited, Some(_)) => record,
            _ => record.min(TILT_LIMIT + 4),
        };
        let winning =
            self.family.map_or(Some(1..=most), Family::possible_tilts).into_iter().flatten();
        let hopeless = self.family.is_none_or(Family::can_be_hopeless).then_some(None);
        hopeless.into_iter().chain(winning.take_while(move |&tilts| tilts <= most).map(Some))
    }

    fn check_answers(&self, asked: &RangeInclusive<i32>) -> Result<(), Refusal> {
        let (allowed, conflict) = match self.rules {
            Rules::Limited => (-1..=10, Conflict::LimitedTilts),
            Rules::Unlimited => (-1..=i32::MAX, Conflict::UnlimitedTilts),
            Rules::YesOrNo => (0..=1, Conflict::YesOrNo),
        };
        let is_zero_tilts = self.rules != Rules::YesOrNo && *asked == (0..=0);
        if allowed.contains(asked.start()) && allowed.contains(asked.end()) && !is_zero_tilts {
            return Ok(());
        }
        conflict.refuse()
    }

    fn with_tilts(&self, tilts: Option<u32>, rng: &mut Rng, effort: &mut Effort) -> Option<Board> {
        let (family, size) = (self.family, self.legal_size());
        if !self.is_tidy {
            return Goal { tilts, family, size }.search(rng, effort);
        }
        let tidier = Tidier::new(family, size, rng);
        // A family may need more room, and the board then shrinks as far as it can.
        let size = size.or_else(|| family.is_none().then(|| tidier.size_for(tilts, rng)));
        let board = Goal { tilts, family, size }.search(rng, effort)?;
        effort.spend(TIDYING_EFFORT);
        tidier.tidied(board)
    }

    /// The family is to blame if no size would do.
    fn why_none(&self, asked: &RangeInclusive<i32>) -> Conflict {
        let size @ Size { height: rows, width: columns } =
            self.legal_size().unwrap_or(Size::LARGEST);
        let answer = |tilts| self.answer_for(Some(tilts));
        let (least, most) = match self.family.map(Family::possible_tilts) {
            Some(None) => (self.answer_for(None), Some(self.answer_for(None))),
            Some(Some(tilts)) if *tilts.end() < u32::MAX => {
                (answer(*tilts.start()), Some(answer(*tilts.end())))
            }
            Some(Some(tilts)) if *tilts.start() > 1 && self.rules != Rules::YesOrNo => {
                (answer(*tilts.start()), None)
            }
            _ => (i32::MIN, None),
        };
        if *asked.end() < least || most.is_some_and(|most| most < *asked.start()) {
            return Conflict::OtherAnswers { least, most };
        }
        let (hardest, is_proved) =
            (records::hardest_known(size), size.cells() <= records::EXHAUSTED_CELLS);
        Conflict::TooHard { rows, columns, hardest, is_proved }
    }
}

impl Generator for Request {
    type Board = Board;

    fn targets(&self) -> Result<Vec<Option<i32>>, Refusal> {
        if self.size.is_some() && self.legal_size().is_none() {
            return Conflict::Size.refuse();
        }
        let is_cramped =
            |(rows, columns): (usize, usize)| rows.min(columns) < 4 || rows.max(columns) < 5;
        if let (true, Some(family @ (Family::Random | Family::Staircase))) =
            (self.is_tidy, self.family)
        {
            return Conflict::NotTidy { family: family.name() }.refuse();
        } else if self.is_tidy && self.size.is_some_and(is_cramped) {
            return Conflict::TidySize.refuse();
        }
        match &self.answers {
            Some(asked) => self.check_answers(asked)?,
            None if self.family == Some(Family::Random) => return Ok(vec![None]),
            None => {}
        }
        let asked = self.answers.clone().unwrap_or(i32::MIN..=i32::MAX);
        let answers = self
            .possible_tilts()
            .map(|tilts| self.answer_for(tilts))
            .filter(|answer| asked.contains(answer));
        let mut targets: Vec<_> = answers.map(Some).collect();
        targets.sort_unstable();
        targets.dedup();
        if targets.is_empty() { self.why_none(&asked).refuse() } else { Ok(targets) }
    }

    fn effort(&self) -> u64 {
        let is_deep =
            self.answers.as_ref().is_some_and(|asked| *asked.end() > QUICK_TILTS.cast_signed());
        if is_deep { 3_000_000 } else { 400_000 }
    }

    fn search(&self, answer: Option<i32>, rng: &mut Rng, effort: &mut Effort) -> Option<Board> {
        let fits =
            |tilts: &Option<u32>| answer.is_none_or(|answer| self.answer_for(*tilts) == answer);
        if self.family == Some(Family::Random) {
            let draw = || {
                let size = self.legal_size().unwrap_or_else(|| Size::draw(rng));
                let wall_percent = rng.within(10..=35);
                effort.spend(1).then(|| random::scattered(rng, size, wall_percent))
            };
            return std::iter::from_fn(draw).find(|board| fits(&fast::fewest_tilts(board, None)));
        }
        // One answer may have several causes: -1 is both "never" and "more than ten".
        let causes: Vec<_> = self.possible_tilts().filter(fits).collect();
        let share = effort.0.div_ceil(causes.len().max(1) as u64 * 4 - 3);
        while effort.0 > 0 {
            let tilts =
                if causes[0].is_none() && rng.percent(40) { None } else { rng.pick(&causes) };
            if let Some(board) = effort.lend(share, |effort| self.with_tilts(tilts, rng, effort)) {
                return Some(board);
            }
        }
        None
    }

    fn canonical(board: &Board) -> Board {
        let key = |board: &Board| (board.height, board.floor, board.hole, board.red, board.blue);
        (0..8).map(|way| board.oriented(way)).min_by_key(key).unwrap_or(*board)
    }
}
