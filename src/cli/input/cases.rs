//! How many sizes or boards a file gave, against how many it should.

use super::lines::Lines;
use super::titles::{self, Due};
use crate::shared::failure::{Place, Result, quoted};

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
            (place, stated) = (line.place.clone(), line.take_word().parse().ok());
            if stated.is_none() {
                return place.refuse(format!(
                    "expected a count of cases, found {}",
                    quoted(&line.text)
                ));
            }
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
            return self.place.refuse(format!(
                "the count of cases is {}, but there are more",
                self.found
            ));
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
