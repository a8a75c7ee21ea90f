//! A proof by counting in which some lines count more than others.
//!
//! Give each line a weight, and let a cell cost the sum of the weights of its lines. An answer
//! takes each main line once and each other line at most once. If those others weigh 0 or more, its
//! queens cost at most the weight of all lines. So there is no answer if the cheapest cells of the
//! rows cost more than that.
//!
//! To find such weights, each row spreads its queen over its cells in fractions. A cell's fraction
//! halves with each [`UNIT`] of its cost. A line that gets more than one queen then gains weight.
//! Only that search is approximate: the proof is a sum of integers. Where it fails, the cheap cells
//! are still the likelier ones to be in an answer.

use super::lines::{Crossing, Lines, MAX_MISSING};
use crate::model::mix;
use crate::wide::outcome::{KeepGoing, Outcome};
use core::iter::zip;
use core::ops::ControlFlow::{self, Break, Continue};

const UNIT: i64 = 1 << 20;
/// The most rounds. Each is one pass over the cells.
const ROUNDS: i64 = 1000;
/// The search ends once the lines together have under this much of a queen too many.
const BALANCED: f64 = 0.1;

pub struct Weights<'a> {
    lines: &'a Lines<'a>,
    /// For each line: its weight, the last change of that, and the sum of the fractions of queens
    /// on it. The first two are `i64` and the third is `f64`, stored as bits in the lent buffer.
    words: &'a mut [[u64; 3]],
}

impl<'a> Weights<'a> {
    /// Breaks if it finds a proof. Each row must have a cell.
    pub fn new(
        lines: &'a Lines,
        room: &'a mut [u64],
        go_on: KeepGoing,
    ) -> ControlFlow<Outcome, Self> {
        let words: &mut [[u64; 3]] = &mut room.as_chunks_mut().0[..lines.len];
        words.fill([0; 3]);
        let mut weights: Weights = Weights { lines, words };
        for round in 0..ROUNDS {
            let cheapest: i64 = (0..lines.rows).map(|row| weights.spread(row)).sum();
            if cheapest > weights.words.iter().map(|line| line[0] as i64).sum() {
                return Break(Outcome::Impossible);
            } else if round % 16 == 15 && !go_on() {
                return Break(Outcome::Unknown);
            } else if weights.adjust(round) < BALANCED {
                break;
            }
        }
        Continue(weights)
    }

    /// A cell's cost with a little noise, so that each seed and attempt takes another way.
    pub fn rank(&self, main: usize, cell: u64, seed: u64, attempt: u32) -> i64 {
        let random: i64 = mix(seed ^ cell ^ mix(main as u64)) as i64;
        self.cost(main, cell) + random % ((UNIT / 32) << (attempt % 4))
    }

    fn cost(&self, main: usize, cell: u64) -> i64 {
        let weight = |line: usize| self.words[line][0] as i64 * i64::from(line != main);
        self.words[main][0] as i64 + Crossing(cell).others().map(weight).iter().sum::<i64>()
    }

    /// Spreads a row's queen over its cells. The row takes the weight at which the shares add up
    /// to one, and the result is what its cheapest cell then costs.
    fn spread(&mut self, row: usize) -> i64 {
        let (cells, mut costs) = (self.lines.cells(row), [0; MAX_MISSING]);
        let costs: &mut [i64] = &mut costs[..cells.len()];
        zip(&mut *costs, cells).for_each(|(cost, &cell)| *cost = self.cost(row, cell));
        let cheapest: i64 = costs.iter().copied().fold(i64::MAX, i64::min);
        let total: f64 = costs.iter().map(|cost| exp2(cheapest - cost)).sum();
        for (cost, &cell) in zip(costs, cells) {
            let share: f64 = exp2(cheapest - *cost) / total;
            for line in Crossing(cell).others() {
                self.words[line][2] = (f64::from_bits(self.words[line][2]) + share).to_bits();
            }
        }
        self.words[row][0] = self.words[row][0].wrapping_add_signed(log2(total) - cheapest);
        log2(total)
    }

    /// Raises the weight of each line but the rows if it has over one queen, and lowers it if
    /// under. Gives the sum of what the lines had over one. A weight repeats much of its last
    /// change, like a ball with momentum, which saves most of the rounds.
    fn adjust(&mut self, round: i64) -> f64 {
        let (rows, mut excess) = (self.lines.rows, 0.0);
        for (line, words) in self.words.iter_mut().enumerate().skip(rows) {
            let (weight, queens) = (words[0] as i64, f64::from_bits(words[2]));
            let step: i64 = log2(queens).max(-UNIT) / 4;
            // The proof needs a weight of 0 or more on a line that may stay empty.
            let least: i64 = if line < 2 * rows { i64::MIN } else { -weight };
            let change: i64 = least.max((words[1] as i64 + step) * round / (round + 3));
            *words = [(weight + least.max(change + step)) as u64, change as u64, 0];
            excess += (queens - 1.0).max(0.0);
        }
        excess
    }
}

/// Roughly 2^(`power` / [`UNIT`]), for a `power` that is not positive. `core` has no such function,
/// but the bits of a float, read as an integer, are close to its logarithm.
fn exp2(power: i64) -> f64 {
    f64::from_bits(((power.max(-99 * UNIT) + 1023 * UNIT) as u64) << 32)
}

/// The inverse of [`exp2`].
fn log2(number: f64) -> i64 {
    (number.to_bits() >> 32) as i64 - 1023 * UNIT
}
