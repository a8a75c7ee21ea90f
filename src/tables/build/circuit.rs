//! Part of `build.rs`: the circuit that counts a batch. `src/tables/circuit.rs` describes it.

use super::check;
use super::sets::{avoiding, members};
use super::statics::{starts, table};
use proc_macro2::TokenStream;
use quote::quote;
use std::iter;

/// The slot that is always zero, and those of the first adder's results.
const EMPTY: usize = 95;
const FIRST_SUM: usize = 96;
const FIRST_CARRY: usize = 128;

pub fn tables(masks: &[Vec<u64>]) -> TokenStream {
    let (mut adders, mut stars): (Vec<Vec<u8>>, Vec<Vec<u8>>) = Default::default();
    for masks in masks {
        let circuit = Circuit::of(masks);
        circuit.check(masks);
        let slots = |slots: &[usize]| Vec::from_iter(slots.iter().map(|&slot| slot as u8));
        adders.push(slots(circuit.adders.as_flattened()));
        stars.extend([&circuit.double, &circuit.single].map(|stars| slots(stars.as_flattened())));
    }
    TokenStream::from_iter([
        quote! {
            pub const FIRST_SUM: usize = #FIRST_SUM;
            pub const FIRST_CARRY: usize = #FIRST_CARRY;
        },
        table("CELLS", "u8", masks.concat().into_iter().flat_map(cells)),
        table("ADDER_STARTS", "u16", starts(&adders)),
        table("ADDERS", "u8", adders.concat()),
        table("STAR_STARTS", "u16", starts(&stars)),
        table("STARS", "u8", stars.concat()),
    ])
}

fn cells(mask: u64) -> impl Iterator<Item = u8> {
    let queens = members(mask).map(|cell| cell as u8);
    queens.cycle().chain(iter::repeat(0)).take(8)
}

#[derive(Default)]
struct Circuit {
    adders: Vec<[usize; 3]>,
    double: Vec<[usize; 5]>,
    single: Vec<[usize; 5]>,
}

/// For each slot of a placement or a sum, the set of slots whose product with it is still open:
/// no star counts it yet.
type Products = [u128; FIRST_CARRY];

impl Circuit {
    /// Gives adders to the triples that share the most partners first.
    fn of(masks: &[u64]) -> Circuit {
        assert!(masks.len() <= EMPTY, "the placements need more slots");
        let mut open: Products = [0; _];
        for (at, &mask) in masks.iter().enumerate() {
            open[at] = avoiding(masks, mask) & !(1 << at);
        }
        let mut circuit = Circuit::default();
        for wanted in [20, 16, 12, 8, 4] {
            for (a, b) in (0..open.len()).flat_map(|a| (0..a).map(move |b| (a, b))) {
                for c in 0..b {
                    let shared = open[a] & open[b];
                    if shared.count_ones() < wanted || circuit.next_sum() == FIRST_CARRY {
                        break;
                    }
                    if (shared & open[c]).count_ones() >= wanted {
                        circuit.add_adder([a, b, c], &mut open);
                    }
                }
            }
        }
        circuit.add_single_stars(open);
        for stars in [&mut circuit.double, &mut circuit.single] {
            stars.resize(stars.len().next_multiple_of(4), [EMPTY; 5]);
        }
        circuit
    }

    fn next_sum(&self) -> usize {
        FIRST_SUM + self.adders.len()
    }

    /// Turns the three products with each shared partner into one with the sum, which stays open,
    /// and one with the carry.
    fn add_adder(&mut self, inputs: [usize; 3], open: &mut Products) {
        let (sum, carry) = (self.next_sum(), FIRST_CARRY + self.adders.len());
        let shared = Vec::from_iter(members(open[inputs[0]] & open[inputs[1]] & open[inputs[2]]));
        for &[a, b, c, d] in shared.as_chunks().0 {
            self.double.push([carry, a, b, c, d]);
            for tip in [a, b, c, d] {
                for other in inputs.into_iter().chain([sum]) {
                    open[tip] ^= 1 << other;
                    open[other] ^= 1 << tip;
                }
            }
        }
        self.adders.push(inputs);
    }

    /// Each slot in turn becomes the hub of stars that count its open products. It leaves up to
    /// three of them to later slots, so that few stars need padding.
    fn add_single_stars(&mut self, mut open: Products) {
        for hub in 0..open.len() {
            let mut tips = Vec::from_iter(members(open[hub]));
            while !tips.len().is_multiple_of(4) && tips.pop_if(|tip| *tip > hub).is_some() {}
            tips.iter().for_each(|&tip| open[tip] &= !(1 << hub));
            tips.resize(tips.len().next_multiple_of(4), EMPTY);
            let stars = tips.as_chunks().0.iter();
            self.single
                .extend(stars.map(|&[a, b, c, d]| [hub, a, b, c, d]));
        }
    }

    /// Runs the circuit on the open board, and with each cell blocked.
    fn check(&self, masks: &[u64]) {
        for blocked in (0..64).map(|cell| 1 << cell).chain([0]) {
            let mut slots: [usize; 256] = [0; _];
            for (slot, mask) in iter::zip(&mut slots, masks) {
                *slot = usize::from(mask & blocked == 0);
            }
            for (at, &[a, b, c]) in self.adders.iter().enumerate() {
                let total = slots[a] + slots[b] + slots[c];
                (slots[FIRST_SUM + at], slots[FIRST_CARRY + at]) = (total % 2, total / 2);
            }
            let products = |&[hub, a, b, c, d]: &[usize; 5]| {
                slots[hub] * (slots[a] + slots[b] + slots[c] + slots[d])
            };
            let sum = |stars: &[[usize; 5]]| stars.iter().map(products).sum::<usize>();
            let found = 2 * sum(&self.double) + sum(&self.single);
            check::pairs("the circuit", masks, blocked, found);
        }
    }
}
