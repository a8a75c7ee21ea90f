//! The mistakes that learners often make, and the output that each of them gives.

use crate::commands::problem::{Test, count_pairs, count_solutions};
use queentab::{Board, BoardPair};

/// Words that complete "a program in which …", and what such a program prints.
pub struct Mistake(pub &'static str, Output);

enum Output {
    /// The count for a board of the 2N problem.
    Board(fn(&Board) -> u64),
    /// The count for each size of HDU 2553.
    Size(fn(usize) -> u64),
    /// The counts for a whole list of HDU 2553, made from the right ones.
    List(fn(Vec<u64>) -> Vec<u64>),
}

impl Mistake {
    /// Whether a program with this mistake would have printed the same.
    pub fn explains(&self, test: &Test, printed: &str) -> bool {
        let counts: Vec<u64> = match (&self.1, test) {
            (Output::Board(count), Test::Board(board)) => vec![count(board)],
            (Output::Size(count), Test::Sizes(sizes)) => {
                // A long list has few different sizes, and some of these counts take a search.
                let mut known = std::collections::HashMap::new();
                let once = |&size: &usize| *known.entry(size).or_insert_with(|| count(size));
                sizes.iter().map(once).collect()
            }
            (Output::List(counts), Test::Sizes(sizes)) => {
                counts(sizes.iter().copied().map(count_solutions).collect())
            }
            _ => return false,
        };
        // A signed byte that has overflowed is negative, but has the same bits.
        let number = |word: &str| word.parse().or(word.parse::<i8>().map(|n| n as u8 as u64));
        let numbers = printed.split_ascii_whitespace().map(number);
        numbers.eq(counts.into_iter().map(Ok))
    }
}

#[rustfmt::skip]
pub const ALL: &[Mistake] = &[
    Mistake("one of the colours ignores the blocked cells",
        Output::Board(pairs_with_one_open)),
    Mistake("both colours ignore the blocked cells",
        Output::Board(|board| count_pairs(&open(board.size())))),
    Mistake("0 is read as a free cell, and 1 as a blocked one",
        Output::Board(|board| count_pairs(&inverted(board)))),
    Mistake("a black and a white queen may share a cell",
        Output::Board(|board| board.count_solutions().pow(2))),
    Mistake("the two colours only have to differ somewhere, and so may share a cell",
        Output::Board(|board| board.count_solutions().pow(2) - board.count_solutions())),
    Mistake("only one colour is placed",
        Output::Board(Board::count_solutions)),
    Mistake("no pair is ever found, as when queens of different colours attack each other",
        Output::Board(|_| 0)),
    Mistake("swapping the colours does not count as another pair",
        Output::Board(|board| count_pairs(board) / 2)),
    Mistake("a blocked cell stops an attack",
        Output::Board(pairs_behind_walls)),
    Mistake("half the first row is searched and mirrored, though the board is not symmetric",
        Output::Board(pairs_by_mirror)),
    Mistake("the counter has 8 bits, and overflows",
        Output::Board(|board| count_pairs(board) % 256)),

    Mistake("the closing 0 gets an answer",
        Output::List(|counts| [counts, vec![0]].concat())),
    Mistake("the closing 0 gets an answer, as a board with one solution",
        Output::List(|counts| [counts, vec![1]].concat())),
    Mistake("only the first size is answered",
        Output::List(|counts| counts[..1].to_vec())),
    Mistake("the counter is not reset between sizes",
        Output::List(running_totals)),
    Mistake("the counter has 8 bits, and overflows",
        Output::Size(|size| count_solutions(size) % 256)),
    Mistake("the table or the search is off by one, and answers for the size before",
        Output::Size(|size| count_solutions(size - 1))),
    Mistake("the diagonals are not checked",
        Output::Size(|size| (1..=size as u64).product())),
    Mistake("half the first row is searched and mirrored, without an odd size's middle column",
        Output::Size(|size| 2 * starting_before(size, size / 2))),
    Mistake("half the first row is searched and mirrored, and the middle column with it",
        Output::Size(|size| 2 * starting_before(size, size.div_ceil(2)))),
];

fn open(size: usize) -> Board {
    Board::open(size).expect("a test is within the tables")
}

fn inverted(board: &Board) -> Board {
    Board::from_fn(board.size(), |row, column| !board.is_free(row, column)).unwrap_or(*board)
}

fn pairs_with_one_open(board: &Board) -> u64 {
    let pairs = BoardPair::new(*board, open(board.size())).and_then(|it| it.count_pairs());
    pairs.expect("a test is within the tables")
}

/// The pairs if no attack passes a blocked cell. Each row still gets one queen of each colour.
fn pairs_behind_walls(board: &Board) -> u64 {
    let is_attacked = |queens: u64, row: usize, column: usize| {
        [-1, 0, 1].into_iter().any(|slope: isize| {
            (1..=row)
                .map(|up| (row - up, column.wrapping_add_signed(slope * up as isize)))
                .take_while(|&(row, column)| board.is_free(row, column))
                .any(|(row, column)| queens >> (8 * row + column) & 1 == 1)
        })
    };
    let mut placements: Vec<u64> = vec![0];
    for row in 0..board.size() {
        let extended = |queens: u64| {
            (0..board.size())
                .filter(move |&at| board.is_free(row, at) && !is_attacked(queens, row, at))
                .map(move |column| queens | 1 << (8 * row + column))
        };
        placements = placements.into_iter().flat_map(extended).collect();
    }
    let partners = |black: &u64| placements.iter().filter(|&it| black & it == 0).count();
    placements.iter().map(partners).sum::<usize>() as u64
}

/// What a search finds that counts a pair twice if its top black queen is in the left half, once if
/// that is in the middle column, and else not at all.
fn pairs_by_mirror(board: &Board) -> u64 {
    let starting_before = |end: usize| {
        let blacks = board.pairs().map(|(black, _)| black.column(0));
        blacks.filter(|&first| first < Some(end)).count() as u64
    };
    starting_before(board.size() / 2) + starting_before(board.size().div_ceil(2))
}

/// The solutions of an open board whose first queen stands left of the column `end`.
fn starting_before(size: usize, end: usize) -> u64 {
    let firsts = open(size).solutions().map(|queens| queens.column(0));
    firsts.filter(|&first| first < Some(end)).count() as u64
}

fn running_totals(mut counts: Vec<u64>) -> Vec<u64> {
    for at in 1..counts.len() {
        counts[at] += counts[at - 1];
    }
    counts
}
