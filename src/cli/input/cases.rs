//! How many sizes or boards a file gave, against how many it should.

use super::lines::Lines;
use super::text::expected;
use super::titles::{self, Due};
use crate::shared::failure::{Place, Result};

pub struct Cases {
    /// The line of the count, or else the first.
    place: Place,
    stated: Option<u64>,
    found: u64,
}

impl Cases {
    /// Takes the first number as the count, with `--cases`.
    pub fn new(lines: &mut Lines) -> Result<Cases> {
        let (mut place, mut stated) = (lines.place().clone(), None);
        if lines.options.has_cases {
            titles::skip(lines, Due::Count)?;
            let Some(mut line) = lines.next()? else {
                return place.refuse("expected a count of cases, as --cases says");
            };
            let Ok(count) = line.take_word().parse() else {
                return line.place.refuse(expected("a count of cases", &line.text));
            };
            (place, stated) = (line.place.clone(), Some(count));
            lines.put_back(line);
        }
        Ok(Cases {
            place,
            stated,
            found: 0,
        })
    }

    /// Gives `visit` as many of `run` as the count allows, and refuses any more.
    #[inline]
    pub fn admit<T>(&mut self, run: &[T], visit: impl FnOnce(&[T]) -> Result) -> Result {
        let room = self.stated.map_or(u64::MAX, |stated| stated - self.found);
        let admitted = room.min(run.len() as u64) as usize;
        self.found += admitted as u64;
        if admitted > 0 {
            visit(&run[..admitted])?;
        }
        if admitted < run.len() {
            let cause = format!("the count of cases is {}, but there are more", self.found);
            return self.place.refuse(cause);
        }
        Ok(())
    }

    /// Refuses too few, and notes a file that holds no `noun` at all.
    pub fn finish(self, lines: &mut Lines, noun: &str) -> Result {
        match (self.stated, self.found) {
            (Some(stated), found) if found < stated => self.place.refuse(format!(
                "the count of cases is {stated}, but the input ends after {found}"
            )),
            (None, 0) => lines.note(&self.place, format!("the input holds no {noun}")),
            _ => Ok(()),
        }
    }
}
