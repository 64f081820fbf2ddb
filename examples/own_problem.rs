//! The program of `docs/differential-testing.md`, which checks one move of the game 2048.
//! Run it with `cargo run --example own_problem -- STEP`, where STEP is `random`, `guided` or
//! `planted`.

#![allow(missing_docs, reason = "the guide explains each item")]

use std::array::from_fn;
use std::fmt;

use tiltpop::check::{self, Budget, Comparison, Disagreement, Input, Measures, Rng, Solver};

/// Exponents: 0 is an empty cell, 1 is the tile 2, and 3 is the tile 8.
pub type Tiles = [[u8; 4]; 4];

/// The largest exponent in an input. Two of these merge into 15, which still fits in four bits.
const LARGEST: usize = 14;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Way {
    Left,
    Right,
    Up,
    Down,
}

impl Way {
    const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];

    /// The `(row, column)` of each cell of a line, starting at the wall that the tiles slide to.
    fn cells(self, line: usize) -> [(usize, usize); 4] {
        from_fn(|at| match self {
            Self::Left => (line, at),
            Self::Right => (line, 3 - at),
            Self::Up => (at, line),
            Self::Down => (3 - at, line),
        })
    }
}

#[derive(Clone, Copy, Hash)]
pub struct Move {
    pub tiles: Tiles,
    pub way: Way,
}

pub fn obvious(turn: &Move) -> Tiles {
    let mut after = Tiles::default();
    for line in 0..4 {
        let cells = turn.way.cells(line);
        let tiles = cells.map(|(row, column)| turn.tiles[row][column]);
        let mut tiles = tiles.into_iter().filter(|&tile| tile > 0).peekable();
        for (row, column) in cells {
            let Some(tile) = tiles.next() else { break };
            let merges = tiles.next_if_eq(&tile).is_some();
            after[row][column] = if merges { tile + 1 } else { tile };
        }
    }
    after
}

pub fn packed(turn: &Move) -> Tiles {
    let grid = turn.tiles.as_flattened().iter().rfold(0, |grid, &tile| grid << 4 | u64::from(tile));
    let (mut after, mut merges) = (0_u64, 0);
    for line in 0..4 {
        let shifts = turn.way.cells(line).map(|(row, column)| 16 * row + 4 * column);
        let (mut free, mut mergeable) = (0, 0);
        for tile in shifts.iter().map(|shift| grid >> shift & 15).filter(|&tile| tile > 0) {
            if tile == mergeable {
                after += 1 << shifts[free - 1];
                (mergeable, merges) = (0, merges + 1);
            } else {
                after |= tile << shifts[free];
                (mergeable, free) = (tile, free + 1);
            }
        }
    }
    // The planted fault: a move with eight merges is taken for one that does nothing.
    let after = if merges == 8 { grid } else { after };
    from_fn(|row| from_fn(|column| (after >> (16 * row + 4 * column) & 15) as u8))
}

/// Compares any version with the reference, on the whole grid.
pub struct WholeGrid<F>(pub F);

impl<F: Fn(&Move) -> Tiles> Solver<Move> for WholeGrid<F> {
    fn compare(&mut self, turn: &Move, expected: &Tiles) -> Result<(), Disagreement> {
        let own = self.0(turn);
        if own == *expected {
            return Ok(());
        }
        let comparison = Comparison::new("your solver", turn);
        Err(comparison.differs("the grid after the move", drawn(expected), drawn(&own)))
    }

    fn compared(&self) -> Vec<String> {
        vec!["the grid after the move".into()]
    }
}

fn drawn(tiles: &Tiles) -> String {
    tiles.map(|[a, b, c, d]| format!("{a:2} {b:2} {c:2} {d:2}\n")).concat()
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{}{:?}", drawn(&self.tiles), self.way)
    }
}

impl std::str::FromStr for Move {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (tiles, way) = text.trim().rsplit_once(char::is_whitespace).ok_or("it is too short")?;
        let tile = |word: &str| word.parse().ok().filter(|&tile: &u8| usize::from(tile) <= LARGEST);
        let tiles: Option<Vec<u8>> = tiles.split_whitespace().map(tile).collect();
        let tiles = tiles.filter(|tiles| tiles.len() == 16).ok_or("it needs 16 exponents to 14")?;
        let way = Way::ALL.into_iter().find(|known| format!("{known:?}") == way).ok_or("no way")?;
        Ok(Self { tiles: from_fn(|row| from_fn(|column| tiles[4 * row + column])), way })
    }
}

impl Input for Move {
    type Expected = Tiles;

    fn reference(&self) -> Tiles {
        obvious(self)
    }

    fn generate(rng: &mut Rng) -> Self {
        let tiles = from_fn(|_| from_fn(|_| rng.within(0..=LARGEST) as u8));
        Self { tiles, way: rng.pick(&Way::ALL) }
    }

    fn measure(&self, after: &Tiles, measures: &mut Measures) {
        measure(self, after, measures);
    }

    fn mutate(&self, rng: &mut Rng) -> Self {
        mutate(self, rng)
    }

    fn simplify(&self) -> Vec<Self> {
        simplify(self)
    }
}

fn try_random_moves() {
    let mut rng = Rng::new(1, 0);
    let moves = (0..100_000).map(|_| Move::generate(&mut rng));
    match check::find_disagreement(WholeGrid(packed), moves) {
        Some(found) => print!("{found}"),
        None => println!("No disagreement on 100,000 random moves."),
    }
}

/// What happens to some cells: to the whole grid, or to one line of it.
fn describe(before: &[u8], after: &[u8]) -> [(&'static str, usize); 6] {
    let count = |tiles: &[u8]| tiles.iter().filter(|&&tile| tile > 0).count();
    let kinds = before.iter().fold(0_u16, |kinds, tile| kinds | 1 << tile);
    [
        ("merges", count(before) - count(after)),
        ("tiles", count(before)),
        ("cells that change", before.iter().zip(after).filter(|(old, new)| old != new).count()),
        ("largest exponent", after.iter().copied().max().unwrap_or(0).into()),
        ("smallest exponent", kinds.trailing_zeros() as usize),
        ("kinds of tile", kinds.count_ones() as usize),
    ]
}

fn measure(turn: &Move, after: &Tiles, measures: &mut Measures) {
    let by_line = |tiles: &Tiles| -> Tiles {
        from_fn(|line| turn.way.cells(line).map(|(row, column)| tiles[row][column]))
    };
    let (before, after) = (by_line(&turn.tiles), by_line(after));
    let [a, b, c, d, e, f] = describe(before.as_flattened(), after.as_flattened());
    measures.list([a, b, c, d, e, f, ("way", turn.way as usize)]);
    measures.steps((0..4).map(|line| describe(&before[line], &after[line])));
}

/// One cell is emptied, made like another, or given any tile. Now and then the way changes too.
fn mutate(turn: &Move, rng: &mut Rng) -> Move {
    let (fresh, copied) = (Move::generate(rng), turn.tiles[rng.below(4)][rng.below(4)]);
    let mut new = Move { way: if rng.percent(10) { fresh.way } else { turn.way }, ..*turn };
    new.tiles[rng.below(4)][rng.below(4)] = rng.pick(&[0, copied, copied, fresh.tiles[0][0]]);
    new
}

fn search_with_guidance() {
    match check::check(WholeGrid(packed), Budget::inputs(100_000)) {
        Ok(reach) => print!("{reach:#}"),
        Err(error) => print!("{error}"),
    }
}

/// The move with one cell emptied, for each cell, and then the move with every tile halved.
fn simplify(turn: &Move) -> Vec<Move> {
    let mut simpler = vec![*turn; 17];
    for (cell, emptied) in simpler[..16].iter_mut().enumerate() {
        emptied.tiles[cell / 4][cell % 4] = 0;
    }
    simpler[16].tiles = turn.tiles.map(|row| row.map(|tile| tile - u8::from(tile > 1)));
    simpler
}

/// A name, and the moves on which that fault shows.
type Fault = (&'static str, fn(&Move) -> bool);

const FAULTS: [Fault; 4] = [
    ("an empty grid", |turn| turn.tiles == Tiles::default()),
    ("sixteen tiles that are all alike", |turn| turn.tiles == [[turn.tiles[0][0].max(1); 4]; 4]),
    ("four merges into 15 at once", |turn| {
        obvious(turn).as_flattened().iter().filter(|&&tile| tile == 15).count() == 4
    }),
    ("the diagonals 1 2 3 4 and 5 6 7 8", |turn| {
        (0..4)
            .all(|at| turn.tiles[at][at] == at as u8 + 1 && turn.tiles[at][3 - at] == at as u8 + 5)
    }),
];

fn plant_faults() {
    for (name, shows) in FAULTS {
        let faulty = |turn: &Move| if shows(turn) { [[15; 4]; 4] } else { obvious(turn) };
        match check::check(WholeGrid(faulty), Budget::inputs(100_000)) {
            Err(check::CheckError::Disagreement(_)) => println!("caught:   {name}"),
            Err(error) => println!("error:    {error}"),
            Ok(_) => println!("survived: {name}"),
        }
    }
}

fn main() {
    match std::env::args().nth(1).as_deref() {
        Some("random") => try_random_moves(),
        Some("planted") => plant_faults(),
        _ => search_with_guidance(),
    }
}
