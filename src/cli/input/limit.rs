//! The largest size that a command takes, and the refusal of a larger one.

use super::line_kind::WIDEST_GRID;
use super::text::expected;
use super::tokens::is_number;
use queentab::Board;

/// The size, and what to tell someone who wants more.
#[derive(Clone, Copy)]
pub struct Limit(pub usize, pub &'static str);

impl Default for Limit {
    fn default() -> Limit {
        Limit(Board::MAX_SIZE, "queentab solve takes larger boards")
    }
}

impl Limit {
    pub fn for_grids(self) -> Limit {
        const ADVICE: &str = "list the cells of a larger board, for --input holes or queens";
        if self.0 > WIDEST_GRID {
            Limit(WIDEST_GRID, ADVICE)
        } else {
            self
        }
    }

    /// The size that a word gives, or else why it is refused.
    pub fn size(self, word: &str) -> Result<usize, String> {
        let size = word.parse().ok().filter(|size| (1..=self.0).contains(size));
        size.ok_or_else(|| self.not_a_size(word))
    }

    pub fn not_a_size(self, word: &str) -> String {
        let Limit(largest, advice) = self;
        let is_larger = is_number(word)
            && !word.starts_with('0')
            && self.0 < word.parse().unwrap_or(usize::MAX);
        let range = match largest {
            10_000_000 => "a size from 1 to 10,000,000".into(),
            _ => format!("a size from 1 to {largest}"),
        };
        match is_larger {
            true if !advice.is_empty() => expected(&range, word) + "; " + advice,
            false if largest > Board::MAX_SIZE => expected("a size, such as 8 or 16", word),
            _ => expected(&range, word),
        }
    }
}
