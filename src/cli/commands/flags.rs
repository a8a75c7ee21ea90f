//! Every option, once: its name and value, the commands that take it, and its help.
//!
//! A help page lists its command's options in this order. Two options may share a name if no
//! command takes both.

use crate::arguments::Flag;

/// The commands that read boards.
const READERS: &str = "count pairs solve list show check explain draw emit";

#[rustfmt::skip]
pub const OWN: &[Flag] = &[
    Flag::new("--boards", "count", "read boards, not sizes"),
    Flag::new("--on N|FILE", "check", "\
the board that the answers must fit, or a board for each answer
(default: the open board of each answer's own size)"),
    Flag::new("--level L", "generate", "\
easy, medium or hard: puzzles that a person can reason out.
With --pairs 1 they have two colours, and a given black queen"),
    Flag::new("--solutions K", "generate",
        "exactly K solutions, or with A-B, any number from A to B"),
    Flag::new("--pairs K", "generate", "\
the same for pairs. A board has an even number of them, and
past 10×10, K or A is at most a million"),
    Flag::new("--boards M", "generate", "how many boards (default: 1)"),
    Flag::new("--minimal", "generate", "\
freeing any one blocked cell would change the count. This makes
a puzzle very hard; for people, use --level instead"),
    Flag::new("--counts N", "emit", "the counts up to size N, at most 16 (default: 10)"),
    Flag::new("--sizes A[-B]", "emit", "the placements of these sizes, within 1-8 (default: all)"),
    Flag::new("--name ID", "emit", "\
the prefix of the names, or the class in Java (default: queentab);
JavaScript's exports have no prefix"),
    Flag::new("--package NAME", "emit", "a public class in this Java package"),
    Flag::new("--program P", "emit", "a whole program to submit to a judge"),
    Flag::new("--puzzles FILE", "emit",
        "a pack of these boards, each up to 8×8 and with a level"),
    Flag::new("--pairs", "solve list show check explain draw emit",
        "two colours: an answer is a black and a white solution"),
    Flag::new("--unique", "count list", "\
solutions that a symmetry of the board turns into each other
count as one (up to 16×16)"),
    Flag::new("--shard K/M", "count", "the Kth of M shares of the count, for sum (up to 24×24)"),
    Flag::new("--skip K", "list", "leave out the first K"),
    Flag::new("--limit K", "list", "print at most K"),
    Flag::new("--random K", "list", "K distinct ones at random, each as likely as any other"),
    Flag::new("--all", "check", "\
the answers are all those of one board, up to 16×16, in any
order: none is missing, and none repeated"),
    Flag::new("--strict", "check",
        "as a judge: one answer for each board, and nothing else"),
    Flag::new("--scores", "check", "a line for each file in place of its marks: 7 of 12: ada.txt"),
    Flag::new("--answers F", "check", "\
numbered     the first number of each line is a label
points       a line of each queen's row and column
cells        a line of n×n cells, with 1 for a queen
coordinates  one answer a file: a size, and each queen's R C"),
    Flag::new("--answers", "draw", "the key: each board with its first answer"),
    Flag::new("--title TEXT", "draw", "the heading of a sheet or a page"),
    Flag::new("--format F", "count", "\
text  the number alone, as always without --shard
json  a line that names the board and the share, as with --shard"),
    Flag::new("--format F", "solve", "\
columns  each row's column (the default)
grid     a picture in text
json     one object a line"),
    Flag::new("--format F", "list", "\
columns  each row's column (the default)
grid     a picture in text
json     one object a line
svg      a picture of up to 1000 boards
html     a page of up to 1000 boards and the rules, to print"),
    Flag::new("--format F", "show", "\
text  the counts and their total (the default)
json  {\"total\":…,\"cells\":[[…],…]}, with 0 for a blocked cell
svg   a picture with a legend"),
    Flag::new("--format F", "generate", "\
grid   . for free and * for blocked (the default with --level)
judge  the size, then 1 for free and 0 for blocked (otherwise)
masks  a board a line, up to 8×8, as --input masks reads it"),
    Flag::new("--format F", "explain", "\
text  numbered sentences (the default)
json  a line for each board: {\"level\":…,\"steps\":[…]}"),
    Flag::new("--format F", "draw", "\
grid  text (the default)
html  a worksheet of up to 1000 boards, to print
svg   the same as one picture, as wide as A4 or Letter
play  a page on which to solve them, with hints"),
    Flag::new("--seed S", "solve list generate judge package",
        "the same seed gives the same result in one version (default: 0)"),
    Flag::new("--timeout SECONDS", "solve",
        "for each board; then print unknown, go on, and exit with 1"),
    Flag::new("--timeout SECONDS", "check", "the time for testing each claim that there is none"),
    Flag::new("--timeout SECONDS", "judge", "the processor time for each test (default: 2)"),
    Flag::new("--output FILE", "draw emit",
        "replace FILE, whole or not at all (default: standard output)").or("-o"),
    Flag::new("--output FILE", "judge", "save the input on which the program fails").or("-o"),
    Flag::new("--output FOLDER", "package", "a new or empty folder to write into").or("-o"),
    Flag::new("--threads K", "count pairs solve list show check generate",
        "use at most K threads (default: one for each core)"),
];

/// The options that say what the input is.
#[rustfmt::skip]
pub const INPUT: &[Flag] = &[
    Flag::new("--block R,C", READERS, "\
on every board, block the cell in row R from the top and column C,
or a square such as a1, the bottom left").repeatable(),
    Flag::new("--queen R,C", "count solve list show check explain draw emit",
        "give every board a queen there").repeatable(),
    Flag::new("--black R,C", "pairs solve list show check explain draw emit",
        "for pairs, a black queen").repeatable(),
    Flag::new("--white R,C", "pairs solve list show check explain draw emit",
        "for pairs, a white queen").repeatable(),
    Flag::new("--base 0", READERS, "rows and columns count from 0, not from 1"),
    Flag::new("--cases", READERS, "the first number says how many cases follow"),
    Flag::new("--invert", READERS, "in a grid, . is blocked and *, # and x are free"),
    Flag::new("--symbols S", READERS, "\
what characters stand for, as in free=0,queen=1; also blocked,
black and white").repeatable(),
    Flag::new("--input F", READERS, "\
sizes    each size is an open board
columns  a board a line: each row's given queen, or 0 for none
masks    a board a line: a size, and a mask of blocked cells
holes    a board a file: a size, and each blocked cell's R C
queens   the same, with each given queen's R C"),
];

/// Every command takes these, and no page lists them.
pub const GENERAL: &[Flag] = &[
    Flag::new("--help", "", "").or("-h"),
    Flag::new("--version", "", "").or("-V"),
];
