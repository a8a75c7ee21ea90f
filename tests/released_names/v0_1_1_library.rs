//! What version 0.1.1 added to the library.

use crate::{Pair, Plain, yields};
use queentab::emit::{Language, Program, Source};
use queentab::{
    Board, BoardPair, BorrowedTable, Cell, CellCounts, Colour, Error, Generator, Goal, PairPlan,
    PairPuzzle, PairTable, Placement, Plan, Puzzle, Solutions, Table, UniqueSolutions,
};
use std::fmt::Display;
use std::hash::Hash;
use std::iter::Sum;
use std::ops::{Add, AddAssign};
use std::str::FromStr;

fn open(n: usize) -> Board {
    Board::open(n).unwrap()
}

#[test]
fn types_keep_their_traits() {
    fn plain<T: Plain>() {}
    fn copy<T: Plain + Copy>() {}
    fn key<T: Plain + Copy + Eq + Hash + 'static>() {}
    fn shown<T: Display>() {}
    fn parsed<T: FromStr<Err = Error>>() {}
    fn sum<T: Plain + Default + Eq + Add<Output = T> + AddAssign + Sum>() {}
    plain::<(Plan, PairPlan, PairTable)>();
    copy::<BorrowedTable>();
    key::<(Cell, Colour, Goal, Puzzle, PairPuzzle)>();
    let _ = [shown::<Puzzle>, shown::<PairPuzzle>];
    let _ = [parsed::<Puzzle>, parsed::<PairPuzzle>];
    let _ = [parsed::<Language>, parsed::<Program>];
    sum::<CellCounts>();
    let _: fn(BorrowedTable<'static>) -> Table = |table| table;
}

#[test]
fn functions_keep_their_signatures() {
    let _: fn(usize, &[u64], &mut [u32]) -> Result<(), Error> = queentab::count_solutions_batch;

    let _: fn(usize, fn(usize, usize) -> bool) -> Result<Board, Error> = Board::from_fn;
    let _: fn(&Board, &Placement) -> bool = Board::allows;
    let _: fn(&Board) -> bool = Board::is_solvable;
    let _: fn(&Board, u64) -> Option<Placement> = Board::nth_solution;
    let _: fn(&Board) -> UniqueSolutions = Board::unique_solutions;
    let _: fn(&Board) -> CellCounts = Board::cell_counts;
    let _: fn(&Board) -> Plan = Board::plan;
    let _: for<'a> fn(&Board, &'a mut [u64]) -> Result<BorrowedTable<'a>, Error> = Board::table_in;

    let _: fn(&BoardPair) -> bool = BoardPair::is_solvable;
    let _: fn(&BoardPair, &Placement, &Placement) -> bool = BoardPair::allows;
    let _: fn(&BoardPair, u64) -> Option<Pair> = BoardPair::nth_pair;
    let _: fn(&BoardPair, u64, &mut [u64]) -> Result<Option<Pair>, Error> = BoardPair::nth_pair_in;
    let _: fn(&BoardPair) -> Result<CellCounts, Error> = BoardPair::cell_counts;
    let _: fn(&BoardPair, &mut [u64]) -> Result<CellCounts, Error> = BoardPair::cell_counts_in;
    let _: fn(&BoardPair) -> PairPlan = BoardPair::plan;

    let _: fn(&Plan) -> usize = Plan::jobs;
    let _: fn(&Plan, usize) -> u64 = Plan::count_solutions;
    let _: fn(&Plan, usize) -> CellCounts = Plan::cell_counts;
    let _: fn(&PairPlan, Colour) -> usize = PairPlan::jobs;
    let _: fn(&PairPlan, Colour, usize, fn(u64)) = PairPlan::for_each_word;
    let _: for<'a> fn(&PairPlan, &'a mut [u64], &'a mut [u64]) -> PairTable<'a> = PairPlan::table;
    let _: for<'a> fn(&PairPlan, &'a mut [u64]) -> Result<PairTable<'a>, Error> =
        PairPlan::search_in;
    type Stage = PairTable<'static>;
    let _: [fn(&Stage) -> usize; 3] = [Stage::jobs, Stage::scratch_words, Stage::cell_count_jobs];
    let _: fn(&Stage, usize, &mut [u64]) -> Result<i64, Error> = Stage::count_pairs;
    let _: fn(&Stage, usize) -> CellCounts = Stage::cell_counts;
    let _: fn(&CellCounts, usize, usize) -> u64 = CellCounts::get;
    let _: fn(&CellCounts) -> u64 = CellCounts::total;

    let _: fn(char) -> Option<Cell> = Cell::from_symbol;
    let _: fn(Cell) -> char = Cell::symbol;
    let _: [fn(u64) -> Goal; 2] = [Goal::Solutions, Goal::Pairs];
    let _: fn(usize, Goal, u64) -> Result<Generator, Error> = Generator::new;
    let _: fn(Generator) -> Generator = Generator::minimal;
    let _: fn(&Generator) -> (Option<u64>, Option<u64>) = Generator::nearest;

    let _: fn(Board) -> Puzzle = Puzzle::new;
    let _: [fn(Puzzle, usize, usize) -> Result<Puzzle, Error>; 2] = [Puzzle::place, Puzzle::remove];
    let _: fn(&Puzzle) -> Board = Puzzle::board;
    let _: fn(&Puzzle, usize, usize) -> Cell = Puzzle::cell;
    let _: fn(&Puzzle) -> bool = Puzzle::is_solved;
    let _: fn(&Puzzle) -> Option<(usize, usize)> = Puzzle::hint;
    let _: fn(&Puzzle) -> UniqueSolutions = Puzzle::unique_solutions;

    let _: fn(Board) -> PairPuzzle = PairPuzzle::new;
    let _: fn(PairPuzzle, usize, usize, Colour) -> Result<PairPuzzle, Error> = PairPuzzle::place;
    let _: fn(PairPuzzle, usize, usize) -> Result<PairPuzzle, Error> = PairPuzzle::remove;
    let _: fn(&PairPuzzle) -> BoardPair = PairPuzzle::boards;
    let _: fn(&PairPuzzle, usize, usize) -> Cell = PairPuzzle::cell;
    let _: fn(&PairPuzzle) -> bool = PairPuzzle::is_solved;
    let _: fn(&PairPuzzle) -> Option<(usize, usize, Colour)> = PairPuzzle::hint;

    let _: fn(Source<'static>, &'static str) -> Result<Source<'static>, Error> = Source::package;
}

#[test]
fn iterators_outlive_what_made_them() {
    let buffer = &mut [0; 300];
    let solutions = open(5).random_solutions(1, buffer);
    assert_eq!(yields::<Placement>(solutions), 10);
    let pairs = BoardPair::from(open(5)).random_pairs_in(1, buffer).unwrap();
    assert_eq!(yields::<Pair>(pairs), 40);
    let pairs = BoardPair::from(open(5))
        .plan()
        .search_in(buffer)
        .unwrap()
        .random_pairs(1);
    assert_eq!(yields::<Pair>(pairs), 40);
    let pairs = BoardPair::from(open(5)).unique_pairs();
    assert_eq!(yields::<Pair>(pairs), 5);
    let solutions = open(5)
        .table_in(buffer)
        .unwrap()
        .solutions(&open(5))
        .unwrap();
    assert_eq!(yields::<Placement>(solutions), 10);
    assert_eq!(yields::<Placement>(open(5).unique_solutions()), 2);

    let pieces: Vec<Solutions> = open(5).solutions().split().clone().collect();
    assert_eq!(pieces.into_iter().flatten().count(), 10);
    let _: fn(Generator) -> usize = yields::<Board>;
}

/// A program may have these lengths written into it.
#[test]
fn released_buffers_stay_large_enough() {
    assert!(open(10).table_in(&mut [0; 2331]).is_ok());
    assert!(open(10).count_pairs_in(&mut [0; 92]).is_ok());
}

#[test]
fn const_fns_stay_const() {
    const BOARD: Board = match Board::open(4) {
        Ok(board) => board,
        Err(_) => panic!(),
    };
    const _: PairPuzzle = PairPuzzle::new(BOARD);
    const _: Source = Program::TwoN.source(Language::C);
    const fn _of_counts(counts: &CellCounts) -> u64 {
        counts.get(0, 0) + counts.total()
    }
    const fn _of_generator(generator: Generator) -> (Option<u64>, Option<u64>) {
        generator.minimal().nearest()
    }
    const {
        assert!(Puzzle::new(BOARD).cell(0, 0).symbol() == '.');
        assert!(matches!(Cell::from_symbol('q'), Some(Cell::Queen)));
    }
}

#[test]
fn enums_keep_their_variants() {
    use {Cell::*, Colour::Black as First, Colour::White as Second};
    // No wildcard: a dependent may match them all.
    let symbol = |cell| match cell {
        Free => '.',
        Blocked => '*',
        Queen => 'Q',
        Black => 'B',
        White => 'W',
    };
    let cells = [Free, Blocked, Queen, Black, White];
    assert_eq!(cells.map(Cell::symbol), cells.map(symbol));
    assert_eq!(cells.map(|cell| cell as u8), [0, 1, 2, 3, 4]);
    let place = |colour| match colour {
        First => 0,
        Second => 1,
    };
    assert_eq!([First as u8, Second as u8], [First, Second].map(place));
}

#[test]
fn errors_keep_their_fields() {
    #[rustfmt::skip]
    fn fields(error: Error) -> (&'static str, Vec<u64>) {
        let wide = |numbers: &[usize]| numbers.iter().map(|&number| number as u64).collect();
        match error {
            Error::Blocked { row, column, .. } => ("blocked", wide(&[row, column])),
            Error::Occupied { row, column, .. } => ("occupied", wide(&[row, column])),
            Error::Attacked { row, column, by_row, by_column, .. } => {
                ("attacked", wide(&[row, column, by_row, by_column]))
            }
            Error::NoQueen { row, column, .. } => ("no queen", wide(&[row, column])),
            Error::OddPairs { pairs, .. } => ("odd", vec![pairs]),
            Error::GoalTooLarge { wanted, most, .. } => ("large", vec![wanted, most]),
            Error::GoalTooSlow { wanted, most, .. } => ("slow", vec![wanted, most]),
            Error::UnknownName { expected, .. } => ("name", wide(&[str::len(expected).min(1)])),
            Error::NotOffered { option, to, .. } => {
                ("offer", wide(&[option, to].map(|text| str::len(text).min(1))))
            }
            other => panic!("{other:?} is not of the release"),
        }
    }
    let puzzle: Puzzle = ".Q..\n....\n...*\n....".parse().unwrap();
    let refusal = |n, goal| Generator::new(n, goal, 0).err();
    for (error, kind, expected) in [
        (puzzle.place(2, 3).err(), "blocked", &[2, 3][..]),
        (puzzle.place(0, 1).err(), "occupied", &[0, 1]),
        (puzzle.place(1, 2).err(), "attacked", &[1, 2, 0, 1]),
        (puzzle.remove(3, 0).err(), "no queen", &[3, 0]),
        (refusal(8, Goal::Pairs(3)), "odd", &[3]),
        (refusal(8, Goal::Solutions(93)), "large", &[93, 92]),
        (
            refusal(16, Goal::Pairs(1 << 30)),
            "slow",
            &[1 << 30, 1_000_000],
        ),
        ("cobol".parse::<Language>().err(), "name", &[1]),
        (
            Source::tables(Language::C).package("a").err(),
            "offer",
            &[1, 1],
        ),
    ] {
        assert_eq!(fields(error.unwrap()), (kind, expected.to_vec()));
    }
    // A queen that came from text can be taken back.
    assert_eq!(puzzle.remove(0, 1).unwrap().cell(0, 1), Cell::Free);
}

#[cfg(feature = "macros")]
#[test]
fn macros_keep_their_words_and_symbols() {
    const PINNED: Board = queentab::board! { . Q . .; . . . .; . . # .; . . . X };
    static TABLES: [Table; 2] = [queentab::table!(5, compact), queentab::table!(5, indexed)];
    assert_eq!(PINNED.count_solutions(), 1);
    assert_eq!(TABLES.map(|table| table.count_pairs(&open(5))), [Ok(40); 2]);
}
