//! For `--all`: the right answers so far, and those that are missing.

use super::marker::Verdict;
use crate::drawing::{Drawing, Found, Question};
use crate::failure::Result;
use crate::output::notation;
use queentab::Placement;
use std::collections::HashSet;

/// Each answer takes four bits for each of its columns.
#[derive(Default)]
pub struct Listed(HashSet<u128>);

impl Listed {
    pub fn add(&mut self, columns: &[u32]) -> Result<Verdict> {
        self.0.try_reserve(1)?;
        let is_new = self
            .0
            .insert(key(columns.iter().map(|&column| column as usize)));
        Ok(if is_new {
            Ok(())
        } else {
            Err("this answer is listed twice".into())
        })
    }

    pub fn len(&self) -> u64 {
        self.0.len() as u64
    }

    /// The first answer that is missing, as `list` prints it. Only listed answers come before it,
    /// so finding it takes time in step with the list, however many the board has.
    pub fn first_missing(
        &self,
        board: &Drawing,
        question: Question,
        base: usize,
    ) -> Option<String> {
        let lacks = |colours: &[Placement]| {
            !self
                .0
                .contains(&key(colours.iter().flat_map(|own| own.columns())))
        };
        let found = match question {
            Question::Solutions => {
                Found::Solution(board.board().solutions().find(|&own| lacks(&[own]))?)
            }
            Question::Pairs => {
                let (black, white) = board
                    .boards()
                    .pairs()
                    .find(|&(black, white)| lacks(&[black, white]))?;
                Found::Pair(black, white)
            }
        };
        let mut line = Vec::new();
        notation::answer(&mut line, found, base as u8, notation::COLUMNS);
        Some(String::from_utf8_lossy(line.trim_ascii_end()).into())
    }
}

fn key(columns: impl Iterator<Item = usize>) -> u128 {
    columns.fold(0, |key, column| key << 4 | column as u128)
}
