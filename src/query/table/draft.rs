//! What `table!` runs in the compiler, where a panic is a compile error.

use super::Table;
use super::compact::MAX_COMPILED;
pub use super::making::Form;
use super::making::Layout;
use crate::model::CellSet;
use crate::query::Board;
use crate::search::Search;

/// Room for the placements of any such board, within the 32 KiB that a 16-bit target allows.
const ROOM: usize = 3000;

impl Form {
    /// Where flash is scarce, a table takes no more of it unless it is asked to.
    pub const DEFAULT: Form = if cfg!(roomy) {
        Form::WithPartners
    } else {
        Form::Compact
    };
}

/// The first argument of `table!`. Each type that it may have has a method `draft`.
#[derive(Debug)]
pub struct Tabulate<T>(pub T);

impl Tabulate<usize> {
    /// Searches the open board.
    pub const fn draft(self, form: Form) -> TableDraft {
        assert!(self.0 <= MAX_COMPILED, "table! takes boards up to 11×11");
        Tabulate(Board::of(CellSet::all(self.0))).draft(form)
    }
}

impl Tabulate<Board> {
    /// Searches the board.
    pub const fn draft(self, form: Form) -> TableDraft {
        let (board, size) = (self.0, self.0.size());
        assert!(size <= MAX_COMPILED, "table! takes boards up to 11×11");
        let (mut search, mut placements, mut len) = (Search::new(&board.free), [0; ROOM], 0);
        while let Some(placement) = search.next_placement() {
            placements[len] = placement.word();
            len += 1;
        }
        let layout = Layout::new(size, len, form);
        TableDraft {
            board,
            placements,
            layout,
        }
    }
}

/// A search's result, which only the compiler holds. An array's length and its contents are both
/// read from it, so that the search runs once.
#[derive(Debug)]
pub struct TableDraft {
    board: Board,
    placements: [u64; ROOM],
    /// How long the arrays are.
    pub layout: Layout,
}

/// Words that begin at a cache line, on a CPU that has such.
#[derive(Debug)]
#[cfg_attr(target_pointer_width = "64", repr(align(64)))]
pub struct Aligned<const LEN: usize>(pub [u64; LEN]);

impl TableDraft {
    /// The placements. `LEN` must be their number.
    pub const fn placements<const LEN: usize>(&self) -> [u64; LEN] {
        *self.placements.first_chunk().unwrap()
    }

    /// The rest of the table. `LEN` must be the words of the layout.
    pub const fn words<const LEN: usize>(&self) -> Aligned<LEN> {
        let (placements, _) = self.placements.split_at(self.layout.placements);
        let mut words = [0; LEN];
        self.layout.fill(placements, &mut words);
        Aligned(words)
    }

    /// The table of those two, once they are in `static`s.
    pub const fn table(&self, placements: &'static [u64], words: &'static [u64]) -> Table {
        self.layout.table(&self.board, placements, words)
    }
}
