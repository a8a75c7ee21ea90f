//! What `table!` runs in the compiler, where a panic is a compile error.

use super::compact::MAX_COMPILED;
use super::{Table, indexed};
use crate::model::CellSet;
use crate::query::Board;
use crate::search::Search;

/// Room for the placements of any such board, within the 32 KiB that a 16-bit target allows.
const ROOM: usize = 3000;

/// Where flash is scarce, a table takes no more of it unless it is asked to.
pub const fn is_indexed_by_default() -> bool {
    cfg!(desktop)
}

/// The argument of `table!`. Each type that it may have has a method `draft`.
#[derive(Debug)]
pub struct Tabulate<T>(pub T);

impl Tabulate<usize> {
    /// Searches the open board.
    pub const fn draft(self, is_indexed: bool) -> TableDraft {
        assert!(self.0 <= MAX_COMPILED, "table! takes boards up to 11×11");
        Tabulate(Board::of(CellSet::all(self.0))).draft(is_indexed)
    }
}

impl Tabulate<Board> {
    /// Searches the board.
    pub const fn draft(self, is_indexed: bool) -> TableDraft {
        let board = self.0;
        assert!(
            board.size() <= MAX_COMPILED,
            "table! takes boards up to 11×11"
        );
        let (mut search, mut placements, mut len) = (Search::new(&board.free), [0; ROOM], 0);
        while let Some(placement) = search.next_placement() {
            placements[len] = placement.word();
            len += 1;
        }
        let index_words = if is_indexed {
            indexed::words(board.size(), len)
        } else {
            0
        };
        TableDraft {
            board,
            placements,
            len,
            index_words,
        }
    }
}

/// A search's result, which only the compiler holds. One search so gives both an array's length
/// and its contents.
#[derive(Debug)]
pub struct TableDraft {
    board: Board,
    placements: [u64; ROOM],
    /// How many placements there are.
    pub len: usize,
    /// How many words their index takes.
    pub index_words: usize,
}

/// Words that begin at a cache line, on a CPU that has such.
#[derive(Debug)]
#[cfg_attr(target_pointer_width = "64", repr(align(64)))]
pub struct Aligned<const LEN: usize>(pub [u64; LEN]);

impl TableDraft {
    /// The placements. `LEN` must be `self.len`.
    pub const fn placements<const LEN: usize>(&self) -> [u64; LEN] {
        *self.placements.first_chunk().unwrap()
    }

    /// Their index. `LEN` must be `self.index_words`.
    pub const fn index<const LEN: usize>(&self) -> Aligned<LEN> {
        let mut words = [0; LEN];
        if LEN > 0 {
            indexed::fill(
                self.board.size(),
                self.placements.split_at(self.len).0,
                &mut words,
            );
        }
        Aligned(words)
    }

    /// The table of those two, once they are in `static`s.
    pub const fn table(&self, placements: &'static [u64], index: &'static [u64]) -> Table {
        Table::new(&self.board, placements, index)
    }
}
