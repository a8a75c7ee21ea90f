//! Where solutions come from on a desktop: the tables up to 8×8, and a walk past them.
//! Elsewhere a walk serves every size, and has these same methods.

use super::skip::step_up_to;
use crate::masks;
use crate::model::{CellSet, Packed};
use crate::search::Walk;
use core::fmt::Debug;
use core::{mem, slice};

#[derive(Clone, Debug)]
#[allow(
    clippy::large_enum_variant,
    reason = "there is no heap to put the walk on"
)]
pub enum Source {
    Filter {
        size: usize,
        masks: slice::Iter<'static, u64>,
        blocked: u64,
    },
    Search(Walk),
}

impl Source {
    #[inline]
    pub fn new(free: &CellSet) -> Source {
        match masks::masks(free.size()) {
            Some(masks) => Source::Filter {
                size: free.size(),
                masks: masks.iter(),
                blocked: free.mask_of_the_rest(),
            },
            None => Source::Search(Walk::new(free)),
        }
    }

    #[inline]
    pub fn skip_up_to(&mut self, most: u64) -> u64 {
        match self {
            Source::Filter { masks, blocked, .. } if most >= masks.len() as u64 => mem::take(masks)
                .filter(|&mask| mask & *blocked == 0)
                .count()
                as u64,
            Source::Filter { masks, blocked, .. } => {
                step_up_to(&mut masks.filter(|&mask| mask & *blocked == 0), most)
            }
            Source::Search(walk) => walk.skip_up_to(most),
        }
    }

    pub fn look_ahead(&mut self) {
        if let Source::Search(walk) = self {
            walk.look_ahead();
        }
    }

    #[inline]
    pub fn avoiding(&self, other: Packed) -> Source {
        match self {
            Source::Filter {
                size,
                masks,
                blocked,
            } => Source::Filter {
                size: *size,
                masks: masks.clone(),
                blocked: blocked | other.mask(*size),
            },
            Source::Search(walk) => Source::Search(walk.avoiding(other)),
        }
    }

    pub fn for_each_unordered(&self, visit: impl FnMut(Packed)) {
        match self {
            Source::Search(walk) => walk.for_each_unordered(visit),
            filter => filter.clone().for_each(visit),
        }
    }

    pub fn split(self) -> impl Iterator<Item = Source> + Clone + Debug {
        let (whole, walks) = match self {
            Source::Search(walk) => (None, Some(walk.split())),
            filter => (Some(filter), None),
        };
        let pieces = walks.into_iter().flatten().map(Source::Search);
        whole.into_iter().chain(pieces)
    }
}

impl Iterator for Source {
    type Item = Packed;

    #[inline]
    fn next(&mut self) -> Option<Packed> {
        match self {
            Source::Filter {
                size,
                masks,
                blocked,
            } => {
                let mask = masks.find(|&mask| mask & *blocked == 0)?;
                Some(Packed::from_mask(*size, *mask))
            }
            Source::Search(walk) => walk.next(),
        }
    }

    fn fold<T, F: FnMut(T, Packed) -> T>(mut self, first: T, step: F) -> T {
        match self {
            Source::Search(walk) => walk.fold(first, step),
            Source::Filter { .. } => self.by_ref().fold(first, step),
        }
    }
}
