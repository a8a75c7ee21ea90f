//! The pairs of two boards.

use super::pairing::Pairing;
#[cfg(not(roomy))]
use super::small_pairing::SmallPairing as Listing;
use super::solutions::{Solutions, store};
use super::stored::Stored;
use super::unique::UniqueSolutions;
use crate::kernels::Kernel;
use crate::model::{CellSet, Error, MAX_MASKED, Placement, Symmetries, lent};
use crate::search::narrowing;
use crate::search::skip::{Skip, by_skipping};
use core::fmt::Debug;
use core::iter::FusedIterator;

/// The (black, white) pairs of a board, in lexicographic order. Made by
/// [`Board::pairs`](crate::Board::pairs).
///
/// [`nth`](Iterator::nth), [`skip`](Iterator::skip) and [`count`](Iterator::count) count the
/// partners of up to a thousand black placements at once, and list nothing. Where the pairs
/// outnumber a `usize`, `count` gives `usize::MAX`. On a microcontroller they take one pair at a
/// time, to save flash, but `count` still uses the tables up to 8×8.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Pairs {
    pairing: Listing,
    /// The boards, until the first step. The tables can then count all the pairs at once.
    untouched: Option<[CellSet; 2]>,
}

impl Pairs {
    #[inline]
    pub(crate) fn new(colours: [CellSet; 2]) -> Pairs {
        Pairs {
            pairing: Listing::of(&colours),
            untouched: Some(colours),
        }
    }
}

impl Iterator for Pairs {
    type Item = (Placement, Placement);

    #[inline]
    fn next(&mut self) -> Option<(Placement, Placement)> {
        self.untouched = None;
        self.pairing.next()
    }

    by_skipping!();
}

impl FusedIterator for Pairs {}

impl Skip for Pairs {
    fn skip_up_to(&mut self, most: u64) -> u64 {
        if let Some([black, white]) = self.untouched.take()
            && let masks = [black.mask_of_the_rest(), white.mask_of_the_rest()]
            && let Some(all) = Kernel::best().count_pairs_of_two(black.size(), masks[0], masks[1])
            && most >= all.into()
        {
            self.pairing = Listing::of(&[CellSet::none(1); 2]);
            return all.into();
        }
        self.pairing.skip_up_to(most)
    }
}

/// The pairs, from a table of the white solutions in `buffer`.
pub fn pairs_in(
    colours: [CellSet; 2],
    buffer: &mut [u64],
) -> Result<Pairing<Solutions, Stored<'_>>, Error> {
    let [black, white] = without_hopeless_blacks(colours);
    let table = lent(buffer, Solutions::new(&white).count())?;
    store(&white, table);
    let whites = Stored::all(white.size(), table);
    Ok(Pairing::new(Solutions::new(&black), whites))
}

/// The first pair of each class under the symmetries that keep both boards.
pub fn unique_pairs(
    colours: [CellSet; 2],
) -> impl FusedIterator<Item = (Placement, Placement)> + Clone + Debug {
    let symmetries = Symmetries::ALL.keeping(&colours[0]).keeping(&colours[1]);
    let [black, white] = without_hopeless_blacks(colours);
    let blacks = UniqueSolutions::new(&black, symmetries);
    Pairing::new(blacks, Solutions::new(&white)).filter(move |&(black, white)| {
        // Only the white placement can tell the images apart where the black one stays.
        let keeping = symmetries.filter(|symmetry| black.transformed(symmetry) == black);
        keeping.is_first_in_class(white.size(), white.packed())
    })
}

/// Some pair, if there is one. Past 8×8 this is far sooner found than the first in order.
#[inline(never)]
pub fn any_pair(colours: [CellSet; 2]) -> Option<(Placement, Placement)> {
    if cfg!(roomy)
        && colours[0].size() > MAX_MASKED
        && let Some(pair) = narrowing::lucky_pair(Kernel::best(), colours)
    {
        return Some(pair);
    }
    Listing::of(&colours).next()
}

#[cfg(roomy)]
type Listing = Pairing<Solutions, Solutions>;

#[cfg(roomy)]
impl Listing {
    #[inline]
    fn of(colours: &[CellSet; 2]) -> Listing {
        let [black, white] = without_hopeless_blacks(*colours);
        Pairing::new(Solutions::new(&black), Solutions::new(&white))
    }
}

/// Closes to black the cells that white must use, so that no long run of black placements is
/// tried in vain. If either colour has no solution, neither has a cell left.
pub fn without_hopeless_blacks(colours: [CellSet; 2]) -> [CellSet; 2] {
    if colours[0].size() <= MAX_MASKED {
        return colours;
    }
    narrowing::apart(Kernel::best(), colours)
}
