//! A problem of one's own: one move of the game 2048, on a plain grid and on a packed `u64`.
//! `cargo run --example own_problem` finds the fault that is planted in the packed one.

use std::array::from_fn;
use std::fmt;

use tiltpop::check::{self, Budget, Input, Measures, Rng};

/// Exponents: 0 is an empty cell, and 3 is the tile 8. Two of the largest merge into 15.
type Tiles = [[u8; 4]; 4];
const LARGEST: usize = 14;

/// The tiles, and the way that they slide.
#[derive(Clone, Copy, Hash)]
pub(crate) struct Move {
    pub tiles: Tiles,
    pub way: Way,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Way {
    Left,
    Right,
    Up,
    Down,
}

impl Way {
    const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];

    /// The `(row, column)` of each cell of a line, from the wall that the tiles slide to.
    fn cells(self, line: usize) -> [(usize, usize); 4] {
        from_fn(|at| [(line, at), (line, 3 - at), (at, line), (3 - at, line)][self as usize])
    }
}

impl Input for Move {
    type Expected = Tiles;

    fn generate(rng: &mut Rng) -> Self {
        Self {
            tiles: from_fn(|_| from_fn(|_| rng.within(0..=LARGEST) as u8)),
            way: rng.pick(&Way::ALL),
        }
    }

    fn mutate(&self, rng: &mut Rng) -> Self {
        let (other, copied) = (Self::generate(rng), self.tiles[rng.below(4)][rng.below(4)]);
        let mut new = Self { way: if rng.percent(10) { other.way } else { self.way }, ..*self };
        new.tiles[rng.below(4)][rng.below(4)] = rng.pick(&[0, copied, copied, other.tiles[0][0]]);
        new
    }

    fn simplify(&self) -> Vec<Self> {
        let (mut lowered, mut emptied) = (*self, [*self; 16]);
        lowered.tiles = self.tiles.map(|row| row.map(|tile| tile - u8::from(tile > 1)));
        (0..16).for_each(|cell| emptied[cell].tiles[cell / 4][cell % 4] = 0);
        emptied.into_iter().chain([lowered]).collect()
    }

    fn reference(&self) -> Tiles {
        let mut after = Tiles::default();
        for cells in (0..4).map(|line| self.way.cells(line)) {
            let tiles = cells.map(|(row, column)| self.tiles[row][column]);
            let mut tiles = tiles.into_iter().filter(|&tile| tile > 0).peekable();
            for (row, column) in cells {
                let Some(tile) = tiles.next() else { break };
                after[row][column] = tile + u8::from(tiles.next_if_eq(&tile).is_some());
            }
        }
        after
    }

    fn measure(&self, after: &Tiles, measures: &mut Measures) {
        let describe = |before: &[u8], after: &[u8]| {
            let count = |tiles: &[u8]| tiles.iter().filter(|&&tile| tile > 0).count();
            let changed = before.iter().zip(after).filter(|(old, new)| old != new).count();
            let kinds = before.iter().fold(0_u16, |kinds, tile| kinds | 1 << tile);
            let (least, most) = (kinds.trailing_zeros(), *after.iter().max().unwrap_or(&0));
            [
                ("merges", count(before) - count(after)),
                ("tiles", count(before)),
                ("cells that change", changed),
                ("largest exponent", most.into()),
                ("smallest exponent", least as usize),
                ("kinds of tile", kinds.count_ones() as usize),
            ]
        };
        let [before, after] = [&self.tiles, after].map(|tiles| -> Tiles {
            from_fn(|line| self.way.cells(line).map(|(row, column)| tiles[row][column]))
        });
        let [a, b, c, d, e, f] = describe(before.as_flattened(), after.as_flattened());
        measures.list([a, b, c, d, e, f, ("way", self.way as usize)]);
        measures.steps((0..4).map(|line| describe(&before[line], &after[line])));
    }
}

/// Four bits a cell. The planted fault: it takes a move with eight merges for one that does nothing.
pub(crate) fn packed(turn: &Move) -> Tiles {
    let grid = turn.tiles.as_flattened().iter().rfold(0, |grid, &tile| grid << 4 | u64::from(tile));
    let (mut after, mut merges) = (0_u64, 0);
    for shifts in (0..4).map(|line| turn.way.cells(line).map(|(row, at)| 16 * row + 4 * at)) {
        let (mut free, mut mergeable) = (0, 0);
        for tile in shifts.iter().map(|shift| grid >> shift & 15).filter(|&tile| tile > 0) {
            if tile == mergeable {
                (after, mergeable, merges) = (after + (1 << shifts[free - 1]), 0, merges + 1);
            } else {
                (after, mergeable, free) = (after | tile << shifts[free], tile, free + 1);
            }
        }
    }
    let after = if merges == 8 { grid } else { after };
    from_fn(|row| from_fn(|column| (after >> (16 * row + 4 * column) & 15) as u8))
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.tiles.iter().try_for_each(|[a, b, c, d]| writeln!(f, "{a:2} {b:2} {c:2} {d:2}"))?;
        writeln!(f, "{:?}", self.way)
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

fn main() {
    match check::check(packed, Budget::inputs(100_000)) {
        Ok(reach) => print!("{reach}"),
        Err(disagreement) => print!("{disagreement}"),
    }
}
