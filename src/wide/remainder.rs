//! What the given queens leave of one colour's board.

use super::attacks::Attacks;
use super::board::WideBoard;
use crate::model::mix;
use core::mem;

/// Stands for the column of a row that has no queen yet.
pub const NO_COLUMN: u32 = u32::MAX;

/// A cell as one word.
pub const fn word_of(row: u32, column: u32) -> u64 {
    (row as u64) << 32 | column as u64
}

pub const fn cell_of(word: u64) -> (u32, u32) {
    ((word >> 32) as u32, word as u32)
}

pub struct Remainder<'a> {
    pub attacks: Attacks<'a>,
    /// Each row that lacks a queen, with one of the columns that lack one. Both begin in order.
    pub vacancies: &'a mut [u64],
    /// The blocked cells in a hash table that is at most half full, each as its word plus 1.
    blocked: &'a mut [u64],
}

impl<'a> Remainder<'a> {
    pub fn words(board: &WideBoard) -> usize {
        Attacks::words(board.size) + board.size as usize + Remainder::table_words(board)
    }

    fn table_words(board: &WideBoard) -> usize {
        2 * board.blocked.len() + 1
    }

    /// Writes the given queens to `columns`. `None` if one is attacked, or on a blocked cell.
    pub fn new(board: &WideBoard, columns: &mut [u32], room: &'a mut [u64]) -> Option<Self> {
        let (bits, room) = room.split_at_mut(Attacks::words(board.size));
        let (blocked, vacancies) = room.split_at_mut(Remainder::table_words(board));
        blocked.fill(0);
        columns.fill(NO_COLUMN);
        let attacks = Attacks::new(board.size, bits);
        let mut rest = Remainder {
            attacks,
            vacancies: &mut [],
            blocked,
        };
        for &(row, column) in board.blocked {
            rest.blocked[rest.slot(row, column)] = word_of(row, column) + 1;
        }
        for &(row, column) in board.queens {
            match mem::replace(&mut columns[row as usize], column) {
                same if same == column => {}
                NO_COLUMN if !rest.is_blocked(row, column) && rest.attacks.add(row, column) => {}
                _ => return None,
            }
        }
        let rows = (0..board.size).filter(|&row| columns[row as usize] == NO_COLUMN);
        let vacant = (0..board.size).filter(|&column| rest.attacks.is_vacant(column));
        let cells = vacancies.iter_mut().zip(rows.zip(vacant));
        let len = cells
            .map(|(word, (row, column))| *word = word_of(row, column))
            .count();
        rest.vacancies = &mut vacancies[..len];
        Some(rest)
    }

    /// Whether a queen may go where a row and a column without one cross. The queens of the
    /// `other` colour take their cells too.
    #[inline(always)]
    pub fn is_open(&self, row: u32, column: u32, other: &[u32]) -> bool {
        !self.attacks.cross(row, column)
            && !self.is_blocked(row, column)
            && other.get(row as usize) != Some(&column)
    }

    #[inline]
    fn is_blocked(&self, row: u32, column: u32) -> bool {
        self.blocked.len() > 1 && self.blocked[self.slot(row, column)] != 0
    }

    /// Whether some row or column has no open cell. Once `keep_going` says no, the answer is no.
    pub fn has_a_closed_line(&self, other: &[u32], keep_going: &mut dyn FnMut() -> bool) -> bool {
        let (len, mut probes) = (self.vacancies.len(), 0_u16);
        for (at, &own) in self.vacancies.iter().enumerate() {
            let (own, mut is_closed) = (cell_of(own), [true; 2]);
            // Each line begins elsewhere, so that no stretch of attacked cells holds up them all.
            let (before, after) = self.vacancies.split_at(len - at);
            for (row, column) in after.iter().chain(before).copied().map(cell_of) {
                is_closed[0] = is_closed[0] && !self.is_open(own.0, column, other);
                is_closed[1] = is_closed[1] && !self.is_open(row, own.1, other);
                probes = probes.wrapping_add(1);
                if probes == 0 && !keep_going() {
                    return false;
                } else if is_closed == [false; 2] {
                    break;
                }
            }
            if is_closed != [false; 2] {
                return true;
            }
        }
        false
    }

    /// The slot that holds a cell, or else the empty one where it would go.
    #[inline]
    fn slot(&self, row: u32, column: u32) -> usize {
        let word = word_of(row, column);
        let mut slot = below(mix(word), self.blocked.len());
        while ![0, word + 1].contains(&self.blocked[slot]) {
            slot = slot.checked_sub(1).unwrap_or(self.blocked.len() - 1);
        }
        slot
    }
}

/// Turns a random word into a number below `len`.
#[inline]
pub fn below(random: u64, len: usize) -> usize {
    ((u128::from(random) * len as u128) >> 64) as usize
}
