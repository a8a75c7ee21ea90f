//! How many sizes, boards or answers a file gave, against how many it should.

use super::lines::{Line, Lines};
use super::{lex, titles};
use crate::failure::{self, Place, Result};

pub struct Cases {
    /// The line of the count, or else the first.
    place: Place,
    stated: Option<u64>,
    pub found: u64,
}

impl Cases {
    /// Takes the first number as the count, with `--cases`.
    pub fn new(lines: &mut Lines) -> Result<Cases> {
        let (mut place, mut stated) = (lines.source.place.clone(), None);
        let symbols = &lines.options.symbols;
        if lines.options.has_cases {
            let is_title = |line: &Line| titles::is_title(&line.text, symbols);
            while let Some(title) = lines.next_if(is_title)? {
                lines.comments.push((title.text, title.place));
                lines.has_words = true;
            }
            let line = lines.next()?;
            let line = place.locate(line.ok_or("expected a count of cases, as --cases says"))?;
            let count = lex::split_word(&line.text).0.parse();
            let count = count.map_err(|_| lex::expected("a count of cases", &line.text));
            (stated, place) = (Some(line.place.locate(count)?), line.place.clone());
            if lex::words(&line.text).count() > 1 || line.goes_on {
                lines.put_back(line.rest(symbols));
            }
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
    pub fn finish(&self, noun: Option<&str>) -> Result {
        let Cases { place, found, .. } = self;
        if let Some(stated) = self.stated.filter(|stated| stated > found) {
            return place.refuse(format!(
                "the count of cases is {stated}, but the input ends after {found}"
            ));
        } else if let Some(noun) = noun.filter(|_| *found == 0 && self.stated.is_none()) {
            failure::note(Some(place), format!("the input holds no {noun}"));
        }
        Ok(())
    }
}
