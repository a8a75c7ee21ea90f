//! The first release.

use crate::{Pair, Plain, common, yields};
use queentab::emit::{Language, Program, Source};
use queentab::{Board, BoardPair, Error, Pairs, Placement, Solutions, Symmetry, Table};
use std::fmt::Display;
use std::hash::Hash;
use std::ops::RangeInclusive;
use std::str::FromStr;

#[test]
fn types_keep_their_traits() {
    fn key<T: Plain + Copy + Eq + Hash + 'static>() {}
    fn text<T: Display + FromStr<Err = Error>>() {}
    fn ordered<T: Ord>() {}
    fn error<T: Plain + Copy + Eq + std::error::Error + 'static>() {}
    fn copy<T: Plain + Copy + 'static>() {}
    fn shown<T: Plain + Display>() {}
    key::<(Board, BoardPair, Placement, Symmetry, Language, Program)>();
    text::<Board>();
    text::<Placement>();
    ordered::<Placement>();
    error::<Error>();
    copy::<Table>();
    shown::<Source<'static>>();

    let board = Board::open(5).unwrap();
    let (solutions, pairs): (Solutions, Pairs) = (board.solutions(), board.pairs());
    assert_eq!(yields::<Placement>(solutions), 10);
    assert_eq!(yields::<Pair>(pairs), 40);
}

#[test]
fn functions_keep_their_signatures() {
    let _: fn(usize) -> Option<u64> = queentab::count;
    let _: fn(usize) -> Option<&'static [u64]> = queentab::masks;
    let _: [fn(usize, u64) -> Option<u32>; 3] = [
        queentab::count_solutions,
        queentab::count_pairs,
        queentab::count_pairs_compact,
    ];
    let _: fn(usize, &[u64], &mut [u32]) -> Result<(), Error> = queentab::count_pairs_batch;

    let _: fn(usize) -> Result<Board, Error> = Board::open;
    let _: fn(usize, u64) -> Result<Board, Error> = Board::from_mask;
    let _: [fn(Board, usize, usize) -> Result<Board, Error>; 3] =
        [Board::block, Board::free, Board::pin];
    let _: fn(Board, Symmetry) -> Board = Board::transformed;
    let _: fn(&Board) -> usize = Board::size;
    let _: fn(&Board, usize, usize) -> bool = Board::is_free;
    let _: fn(&Board) -> Option<u64> = Board::mask;
    let _: fn(&Board) -> u64 = Board::count_solutions;
    let _: fn(&Board) -> Result<u64, Error> = Board::count_pairs;
    let _: fn(&Board, &mut [u64]) -> Result<u64, Error> = Board::count_pairs_in;
    let _: fn(&Board) -> Solutions = Board::solutions;
    let _: fn(&Board) -> Pairs = Board::pairs;

    let _: fn(Board, Board) -> Result<BoardPair, Error> = BoardPair::new;
    let _: fn(Board) -> BoardPair = BoardPair::from;
    let _: [fn(&BoardPair) -> Board; 2] = [BoardPair::black, BoardPair::white];
    let _: fn(&BoardPair) -> Result<u64, Error> = BoardPair::count_pairs;
    let _: fn(&BoardPair, &mut [u64]) -> Result<u64, Error> = BoardPair::count_pairs_in;
    let _: fn(&BoardPair) -> Pairs = BoardPair::pairs;

    let _: fn(&[usize]) -> Result<Placement, Error> = Placement::from_columns;
    let _: fn(&Placement) -> usize = Placement::size;
    let _: fn(&Placement, usize) -> Option<usize> = Placement::column;
    let _: fn(&Placement) -> Option<u64> = Placement::mask;
    let _: fn(&Placement, &Placement) -> bool = Placement::is_disjoint;
    let _: fn(Placement, Symmetry) -> Placement = Placement::transformed;
    let _: fn(Placement) -> Placement = Placement::canonical;

    let _: [fn(&Table) -> usize; 2] = [Table::size, Table::len];
    let _: fn(&Table) -> bool = Table::is_empty;
    let _: [fn(&Table, &Board) -> Result<u64, Error>; 2] =
        [Table::count_solutions, Table::count_pairs];

    let _: (&'static [Language], &'static [Program]) = (Language::ALL, Program::ALL);
    let _: fn(Language) -> &'static str = Language::name;
    let _: fn(Program) -> &'static str = Program::name;
    let _: fn(Language) -> Source<'static> = Source::tables;
    type Made = Result<Source<'static>, Error>;
    let _: fn(Source<'static>, usize) -> Made = Source::counts;
    let _: fn(Source<'static>, RangeInclusive<usize>) -> Made = Source::sizes;
    let _: fn(Source<'static>, &'static str) -> Made = Source::name;

    // The iterators outlive the boards that they came from.
    let mut buffer = [0; 10];
    let pairs = { Board::open(5).unwrap() }.pairs_in(&mut buffer).unwrap();
    assert_eq!(yields::<Pair>(pairs), 40);
    let pairs = BoardPair::from(Board::open(5).unwrap()).pairs_in(&mut buffer);
    assert_eq!(yields::<Pair>(pairs.unwrap()), 40);
    let columns = Placement::from_columns(&[1, 3, 0, 2]).unwrap().columns();
    assert_eq!((columns.len(), columns.clone().next_back()), (4, Some(2)));
    let program = Program::TwoN.source(Language::C);
    assert!(program.to_string().contains("int main"));
}

macro_rules! ok {
    ($result:expr) => {
        match $result {
            Ok(value) => value,
            Err(_) => panic!(),
        }
    };
}

#[test]
fn const_fns_stay_const() {
    const BOARD: Board = ok!(ok!(ok!(Board::from_mask(4, 1)).free(0, 0)).block(3, 3));
    const BOARDS: BoardPair = ok!(BoardPair::new(BOARD, ok!(ok!(Board::open(4)).pin(0, 1))));
    const LEFT: Placement = ok!(Placement::from_columns(&[1, 3, 0, 2]));
    const SOURCE: Source = ok!(ok!(Source::tables(Language::C).counts(4)).sizes(4..=4));
    const {
        assert!(Board::MAX_SIZE == 16 && BOARD.size() == 4 && BOARD.is_free(0, 0));
        assert!(BOARDS.black().mask().unwrap() == 1 << 27 && !BOARDS.white().is_free(0, 0));
        assert!(LEFT.size() == 4 && LEFT.column(1).unwrap() == 3);
        assert!(LEFT.is_disjoint(&LEFT.transformed(Symmetry::FlipLeftRight)));
        assert!(queentab::count(8).unwrap() == 92 && queentab::masks(8).unwrap().len() == 92);
        assert!(queentab::count_solutions(8, 0).unwrap() == 92);
        assert!(queentab::count_pairs_compact(8, 0).unwrap() == 3252);
        assert!(Language::C.name().len() + Program::TwoN.name().len() == 3);
    }
    assert!(SOURCE.to_string().contains("--counts 4 --sizes 4-4"));
}

#[test]
fn enums_keep_their_variants() {
    use {Language::*, Program::*, Symmetry::*};
    let all: [Symmetry; 8] = Symmetry::ALL;
    // No wildcard: a dependent may match all eight.
    let place = |symmetry| match symmetry {
        Identity => 0,
        Rotate90 => 1,
        Rotate180 => 2,
        Rotate270 => 3,
        FlipLeftRight => 4,
        FlipTopBottom => 5,
        Transpose => 6,
        AntiTranspose => 7,
    };
    assert_eq!(all.map(place), [0, 1, 2, 3, 4, 5, 6, 7]);
    assert_eq!(all.map(|symmetry| symmetry as usize), all.map(place));
    assert_eq!(
        [C, Rust, Java, Python].map(Language::name),
        ["c", "rust", "java", "python"]
    );
    assert_eq!([Hdu2553, TwoN].map(Program::name), ["hdu2553", "2n"]);
}

#[test]
fn errors_keep_their_fields() {
    #[rustfmt::skip]
    fn fields(error: Error) -> Vec<usize> {
        match error {
            Error::TooLarge { size, max, .. } => vec![size, max],
            Error::OffBoard { row, column, size, .. } => vec![row, column, size],
            Error::Attack { row, other_row, .. } => vec![row, other_row],
            Error::SizeMismatch { expected, found, .. } => vec![expected, found],
            Error::LengthMismatch { boards, counts, .. } => vec![boards, counts],
            Error::NeedsBuffer { size, .. } => vec![size],
            Error::BufferTooSmall { needed, given, .. } => vec![needed, given],
            Error::Unexpected { line, found, expected, .. } => {
                vec![line, char::len_utf8(found), str::len(expected).min(1)]
            }
            Error::RowLength { line, expected, found, .. } => vec![line, expected, found],
            Error::RowCount { expected, found, .. } => vec![expected, found],
            Error::NoBoard => vec![],
            Error::SizeRange { first, last, .. } => vec![first, last],
            Error::Name { language, .. } => vec![str::len(language)],
            other => panic!("{other:?} is not of the release"),
        }
    }
    let (four, nine) = (Board::open(4).unwrap(), Board::open(9).unwrap());
    let (text, java) = (str::parse::<Board>, Source::tables(Language::Java));
    for (error, expected) in [
        (Board::open(17).err(), &[17, 16][..]),
        (four.block(1, 5).err(), &[1, 5, 4]),
        (Placement::from_columns(&[0, 1]).err(), &[1, 0]),
        (BoardPair::new(four, nine).err(), &[4, 9]),
        (queentab::count_pairs_batch(8, &[0], &mut []).err(), &[1, 0]),
        (nine.count_pairs().err(), &[9]),
        (nine.count_pairs_in(&mut [0; 2]).err(), &[46, 2]),
        (text("..\n.?").err(), &[2, 1, 1]),
        (text("..\n.").err(), &[2, 2, 1]),
        (text("..").err(), &[2, 1]),
        (text("").err(), &[]),
        (java.clone().sizes(2..=9).err(), &[2, 9]),
        (java.name("class").err(), &[4]),
    ] {
        assert_eq!(fields(error.unwrap()), expected);
    }
}

#[cfg(feature = "macros")]
#[test]
fn macros_work_in_constants_statics_and_expressions() {
    const YARD: Board = queentab::board! { . x 1 .; . . . *; . . . .; 0 . . . };
    const IN_CONST: Table = queentab::table!(YARD);
    static IN_STATIC: Table = queentab::table!(5);
    const { assert!(IN_CONST.size() == 4 && IN_CONST.len() == 1 && !IN_CONST.is_empty()) };
    fn forever<T: 'static>(value: T) -> T {
        value
    }
    let open = Board::open(5).unwrap();
    let solutions = forever(queentab::table!(5).solutions(&open).unwrap());
    assert_eq!(yields::<Placement>(solutions), 10);
    assert_eq!(yields::<Pair>(forever(IN_STATIC.pairs(&open).unwrap())), 40);
}

#[test]
fn commands_keep_their_flags_and_formats() {
    let holed = "*...\n....\n....\n....\n";
    for (arguments, input, expected) in [
        ("count 4 - --threads 1", "5", "2\n10\n"),
        ("count --boards --invert", "**\n**\n", "0\n"),
        ("pairs --threads=2 -- -", holed, "2\n"),
        ("list --unique --format columns", holed, "2 4 1 3\n"),
        (
            "list 4 --skip 1 --format json",
            "",
            "{\"columns\":[3,1,4,2]}\n",
        ),
        (
            "list --limit 1 --format grid",
            holed,
            "*Q..\n...Q\nQ...\n..Q.\n",
        ),
        ("list 4 --pairs --skip 1", "", "3 1 4 2 | 2 4 1 3\n"),
        (
            "list 4 --pairs --limit 1 --format json",
            "",
            "{\"black\":[2,4,1,3],\"white\":[3,1,4,2]}\n",
        ),
        (
            "show --pairs --format text --threads 1",
            holed,
            "* 2 2 0\n2 0 0 2\n2 0 0 2\n0 2 2 0\n\n2 pairs, from 2 solutions\n",
        ),
        ("generate 1 --solutions 1 --boards 1 --seed 3", "", "1\n1\n"),
    ] {
        assert_eq!(common::output(arguments, input), expected, "{arguments}");
    }
    for (arguments, start) in [
        ("list 4 --format svg", "<svg "),
        ("show 4 --format svg", "<svg "),
        ("generate 5 --pairs 2", "5\n"),
        ("emit c --counts 9 --sizes 4-5 --name q -o -", "/* Made by"),
        ("emit python --program 2n --output -", "# Made by"),
    ] {
        assert!(common::output(arguments, "").starts_with(start));
    }
}
