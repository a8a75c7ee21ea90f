//! Iterators over a board's solutions and pairs.

use super::{Board, BoardPair};
use crate::Placement;
use crate::packed::Packed;
use crate::search::Search;
use core::{iter::FusedIterator, slice};

/// The solutions of a board, in lexicographic order. Made by [`Board::solutions`].
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Solutions {
    size: usize,
    source: Source,
}

#[derive(Clone, Debug)]
#[allow(
    clippy::large_enum_variant,
    reason = "there is no heap to put the search on"
)]
enum Source {
    Table {
        masks: slice::Iter<'static, u64>,
        blocked: u64,
    },
    Search(Search),
}

impl Solutions {
    pub(super) fn new(board: &Board) -> Solutions {
        let size = board.size();
        let source = match crate::masks(size).zip(board.mask()) {
            Some((masks, blocked)) => Source::Table {
                masks: masks.iter(),
                blocked,
            },
            None if board.free.misses_a_line() => Source::Table {
                masks: [].iter(),
                blocked: 0,
            },
            None => Source::Search(Search::new(&board.free)),
        };
        Solutions { size, source }
    }
}

impl Iterator for Solutions {
    type Item = Placement;

    fn next(&mut self) -> Option<Placement> {
        match &mut self.source {
            Source::Table { masks, blocked } => {
                let mask = masks.find(|&mask| mask & *blocked == 0)?;
                Some(Placement::from_packed(
                    self.size,
                    Packed::from_mask(self.size, *mask),
                ))
            }
            Source::Search(search) => {
                Some(Placement::from_packed(self.size, search.next_placement()?))
            }
        }
    }
}

impl FusedIterator for Solutions {}

/// The (black, white) pairs of a board, in lexicographic order. Made by [`Board::pairs`].
///
/// Up to 8×8 it filters the tables. Past that it has no room for a table, and finds the white
/// placements anew for each black one. [`Board::pairs_in`] takes that room from the caller.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Pairs {
    white_board: Board,
    blacks: Solutions,
    /// A black placement, and the white ones still to come with it.
    current: Option<(Placement, Solutions)>,
}

impl Pairs {
    pub(super) fn new(boards: &BoardPair) -> Pairs {
        Pairs {
            white_board: boards.white(),
            blacks: boards.black().solutions(),
            current: None,
        }
    }
}

impl Iterator for Pairs {
    type Item = (Placement, Placement);

    fn next(&mut self) -> Option<(Placement, Placement)> {
        if self.current.is_none() {
            // Without this, a white board with no solution would be searched under every black.
            self.white_board.solutions().next()?;
        }
        loop {
            if let Some((black, whites)) = &mut self.current
                && let Some(white) = whites.next()
            {
                return Some((*black, white));
            }
            let black = self.blacks.next()?;
            let mut left = self.white_board;
            left.free = left.free.minus(&black.packed().cells(black.size()));
            self.current = Some((black, left.solutions()));
        }
    }
}

impl FusedIterator for Pairs {}
