//! The hardest board known of each size, as kept in the corpus.

use std::sync::LazyLock;

use super::Size;
use crate::marble::Board;

/// Up to this many cells inside the border, every board has been tried.
pub(super) const EXHAUSTED_CELLS: usize = 18;

macro_rules! corpus_files {
    ($($size:literal)*) => {
        [$(
            (
                include_str!(concat!("../../../corpus/marble/hardest-", $size, ".in")),
                include_str!(concat!("../../../corpus/marble/hardest-", $size, ".out")),
            )
        ),*]
    };
}

static RECORDS: LazyLock<Vec<(Board, u32)>> = LazyLock::new(|| {
    let files = corpus_files!(
        "3x5" "3x6" "3x7" "3x8" "3x9" "3x10"
        "4x4" "4x5" "4x6" "4x7" "4x8" "4x9" "4x10"
        "5x5" "5x6" "5x7" "5x8" "5x9" "5x10"
        "6x6" "6x7" "6x8" "6x9" "6x10"
        "7x7" "7x8" "7x9" "7x10"
        "8x8" "8x9" "8x10"
        "9x9" "9x10"
        "10x10"
    );
    let upright_and_turned = |(board, answer): (&str, &str)| {
        let board = crate::marble::read::own_text(board).expect("the corpus is legal");
        let tilts = answer.trim().parse().expect("a record can be won");
        [(board, tilts), (board.oriented(4), tilts)]
    };
    files.into_iter().flat_map(upright_and_turned).collect()
});

pub(super) fn record(size: Size) -> (Board, u32) {
    let found = RECORDS.iter().find(|(board, _)| Size::of(board) == size);
    *found.expect("every size has a record")
}

/// The tilts that the hardest known board of this size needs.
pub(super) fn hardest_known(size: Size) -> u32 {
    record(size).1
}
