//! The oracle's pairs, counted fast enough for nearly open boards up to 14×14.

use super::oracle::{self, Columns, Grid};

/// Each colour's solutions, and how many partners each has.
pub struct Tally {
    pub blacks: Vec<(Columns, u64)>,
    pub whites: Vec<(Columns, u64)>,
}

impl Tally {
    pub fn new(black: &Grid, white: &Grid) -> Tally {
        let blacks = oracle::solutions(black);
        if black == white {
            let blacks = with_partners(&blacks, &blacks);
            let whites = blacks.clone();
            return Tally { blacks, whites };
        }
        let whites = oracle::solutions(white);
        Tally {
            blacks: with_partners(&blacks, &whites),
            whites: with_partners(&whites, &blacks),
        }
    }

    pub fn pairs(&self) -> u64 {
        self.blacks.iter().map(|(_, partners)| partners).sum()
    }

    /// The pairs that have a queen of either colour on a cell.
    pub fn on_cell(&self, row: usize, column: usize) -> u64 {
        let all = self.blacks.iter().chain(&self.whites);
        all.filter(|(columns, _)| columns[row] == column)
            .map(|(_, partners)| partners)
            .sum()
    }

    /// The pairs in lexicographic order, without the first `skip`.
    pub fn pairs_from(&self, mut skip: u64) -> impl Iterator<Item = (Columns, Columns)> {
        let mut blacks = &self.blacks[..];
        while let [(_, partners), later @ ..] = blacks
            && *partners <= skip
        {
            (skip, blacks) = (skip - partners, later);
        }
        let pairs = blacks.iter().flat_map(|(black, _)| {
            let whites = self.whites.iter().map(|(white, _)| white);
            whites
                .filter(|white| black.iter().zip(*white).all(|(b, w)| b != w))
                .map(|white| (black.clone(), white.clone()))
        });
        pairs.skip(skip as usize)
    }
}

fn with_partners(own: &[Columns], others: &[Columns]) -> Vec<(Columns, u64)> {
    let words = others.len().div_ceil(64);
    let mut on_cell = vec![vec![vec![0_u64; words]; 16]; 16];
    for (at, other) in others.iter().enumerate() {
        for (row, &column) in other.iter().enumerate() {
            on_cell[row][column][at / 64] |= 1 << (at % 64);
        }
    }
    let partners = |columns: &Columns| {
        let mut met = vec![0; words];
        for (row, &column) in columns.iter().enumerate() {
            let set = &on_cell[row][column];
            met.iter_mut().zip(set).for_each(|(met, new)| *met |= new);
        }
        let met = met.iter().map(|met| met.count_ones());
        others.len() as u64 - u64::from(met.fold(0, u32::wrapping_add))
    };
    own.iter()
        .map(|columns| (columns.clone(), partners(columns)))
        .collect()
}
