//! Packs of puzzles, against the oracle's answers and the library's order of reasoning.

use super::chips::{AVR_WARNINGS, check_in_every_kind_of_flash, weigh};
use super::{C, JAVASCRIPT, RUST, Toolchain, command, folder};
use crate::common::{self, fails, is_installed, lines, oracle, output, queentab};
use fastrand::Rng;
use queentab::emit::{Language, Source};
use queentab::{Cell, Colour, Error, Level, PairPuzzle, Puzzle, Rule, Steps};
use std::fs;

const LEVELS: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];

/// Puzzles of each size and level, some with given queens.
fn puzzles() -> (Vec<Puzzle>, Vec<PairPuzzle>) {
    let kinds = || (5..=8).flat_map(|n| LEVELS.map(|level| (n, level)));
    let mut one: Vec<_> = kinds()
        .map(|(n, level)| Puzzle::generate(n, level, 1).unwrap())
        .collect();
    one.extend([".", "Q", ".Q..\n....\n....\n...."].map(|text| text.parse::<Puzzle>().unwrap()));
    let mut two: Vec<_> = kinds()
        .map(|(n, level)| PairPuzzle::generate(n, level, 1).unwrap())
        .collect();
    two.push(".W..\nB...\n....\n....".parse().unwrap());
    (one, two)
}

/// What a pack should say about a puzzle. Masks come black first.
struct Known {
    size: usize,
    level: usize,
    blocked: u64,
    given: [u64; 2],
    answer: [u64; 2],
    /// The queens in the order of reasoning, as hints.
    order: Vec<usize>,
}

impl Known {
    fn new(
        size: usize,
        cell: impl Fn(usize, usize) -> Cell,
        level: Option<Level>,
        steps: Steps,
    ) -> Known {
        let of = |kinds: &[Cell]| mask(size, |row, column| kinds.contains(&cell(row, column)));
        let (blocked, given) = (
            of(&[Cell::Blocked]),
            [of(&[Cell::Queen, Cell::Black]), of(&[Cell::White])],
        );
        let placed = steps.filter(|step| step.rule == Rule::Last);
        let order: Vec<usize> = placed
            .map(|step| 8 * step.row + step.column + 64 * usize::from(step.colour == Colour::White))
            .collect();
        let solutions = oracle::solutions(&oracle::grid_of_mask(size, blocked));
        let masks: Vec<u64> = solutions
            .iter()
            .map(|columns| mask(size, |row, column| columns[row] == column))
            .collect();
        let whites = if of(&[Cell::Black, Cell::White]) == 0 {
            &[0]
        } else {
            &masks[..]
        };
        let answers: Vec<[u64; 2]> = masks
            .iter()
            .flat_map(|&black| whites.iter().map(move |&white| [black, white]))
            .filter(|[black, white]| {
                black & white == 0 && given[0] & !black == 0 && given[1] & !white == 0
            })
            .collect();
        let [answer] = answers[..] else {
            panic!("{} answers", answers.len())
        };
        let level = 1 + LEVELS.iter().position(|&it| Some(it) == level).unwrap();
        Known {
            size,
            level,
            blocked,
            given,
            answer,
            order,
        }
    }

    fn hint(&self, queens: [u64; 2]) -> i32 {
        let has = |masks: [u64; 2], queen: usize| masks[queen / 64] >> (queen % 64) & 1 == 1;
        let wrong = (0..128).find(|&queen| has(queens, queen) && !has(self.answer, queen));
        let next = self
            .order
            .iter()
            .copied()
            .find(|&queen| !has(queens, queen));
        wrong
            .map(|queen| queen + 128)
            .or(next)
            .map_or(-1, |hint| hint as i32)
    }

    fn attacked(&self, queens: u64) -> u64 {
        mask(self.size, |row, column| {
            let attackers = mask(self.size, |r, c| {
                let (down, across) = (r.abs_diff(row), c.abs_diff(column));
                (down == 0) != (across == 0) || down == across && down > 0
            });
            attackers & queens != 0
        })
    }

    /// Every stage of following the hints, then right queens out of order, then wrong ones.
    fn positions(&self, rng: &mut Rng) -> Vec<[u64; 2]> {
        let mut positions = vec![[0, 0], self.given];
        for queen in &self.order {
            let mut next = *positions.last().unwrap();
            next[queen / 64] |= 1 << (queen % 64);
            positions.push(next);
        }
        assert_eq!(positions.last(), Some(&self.answer));
        for _ in 0..5 {
            let [black, white] = self.answer.map(|queens| queens & rng.u64(..));
            let stray = common::random_mask(rng) & rng.u64(..);
            positions.extend([
                [black, white],
                [black, white | stray],
                [black | stray, white],
            ]);
        }
        positions
    }
}

fn mask(size: usize, has: impl Fn(usize, usize) -> bool) -> u64 {
    let cells =
        (0..64).filter(|cell| cell / 8 < size && cell % 8 < size && has(cell / 8, cell % 8));
    cells.map(|cell| 1 << cell).sum()
}

fn for_each_pack(language: Language, check: impl Fn(Source, Vec<Known>)) {
    let (one, two) = puzzles();
    let known = one
        .iter()
        .map(|it| Known::new(it.size(), |r, c| it.cell(r, c), it.level(), it.steps()));
    let source = Source::puzzles(language, &one).unwrap();
    check(source.name("q").unwrap(), known.collect());
    let known = two
        .iter()
        .map(|it| Known::new(it.size(), |r, c| it.cell(r, c), it.level(), it.steps()));
    let source = Source::pair_puzzles(language, &two).unwrap();
    check(source.name("q").unwrap(), known.collect());
}

impl Toolchain {
    /// The tables of the same name are there too, as `beside`.
    fn check_packs(&self, driver: &str, beside: &str) {
        if !is_installed(self.build) {
            return;
        }
        for_each_pack(self.language, |source, pack| {
            let (mut rng, mut input, mut expected) = (Rng::with_seed(4), Vec::new(), Vec::new());
            for (i, known) in pack.iter().enumerate() {
                for [black, white] in known.positions(&mut rng) {
                    let Known {
                        size,
                        level,
                        given,
                        answer,
                        ..
                    } = known;
                    let masks = [
                        known.blocked,
                        known.attacked(black),
                        given[0],
                        answer[0],
                        given[1],
                        answer[1],
                    ];
                    let masks = masks.map(|mask| format!("{mask:016x}")).join(" ");
                    let hint = known.hint([black, white]);
                    input.push(format!("{i} {black:016x} {white:016x}"));
                    expected.push(format!("{} {size} {level} {hint} {masks}", pack.len()));
                }
            }
            if self.language != Language::JavaScript {
                input.push(format!("{0} {1:016x} {1:016x}", pack.len(), 1));
                expected.push(format!(
                    "{} 0 0 -1{}",
                    pack.len(),
                    " 0000000000000000".repeat(6)
                ));
            }
            let folder = folder(self.tables, source, &[driver]);
            let tables = Source::tables(self.language).name("q").unwrap();
            fs::write(folder.path().join(beside), tables.to_string()).unwrap();
            command(&folder, self.build).arg(driver).assert().success();
            assert_eq!(self.run(&folder, lines(input)), (Some(0), lines(expected)));
        });
    }
}

#[test]
fn c_is_right() {
    for build in [
        C.build,
        "gcc -ansi -pedantic -Wall -Wextra -Werror -fsanitize=address,undefined -fno-sanitize-recover=all -o driver",
        "g++ -x c++ -std=c++98 -O2 -pedantic -Wall -Wextra -Wold-style-cast -Werror -o driver",
        "clang -Os -Wall -Wextra -Wconversion -Werror -o driver",
    ] {
        Toolchain { build, ..C }.check_packs("pack.c", "tables.h");
    }
}

#[test]
fn rust_is_right() {
    RUST.check_packs("pack.rs", "tables.rs");
}

#[test]
fn javascript_is_right() {
    let (run, tables) = ("node pack.mjs", "pack_q.mjs");
    Toolchain {
        run,
        tables,
        ..JAVASCRIPT
    }
    .check_packs("pack.mjs", "q.mjs");
}

#[test]
fn a_pack_is_read_rightly_from_near_far_and_esp8266_flash() {
    for_each_pack(Language::C, |source, pack| {
        let mut checks = Vec::new();
        for (i, known) in pack.iter().enumerate().step_by(4) {
            let ([black, white], size) = (known.given, known.size);
            let (answer, hint) = (known.answer[0], known.hint(known.given));
            checks.extend([
                format!("q_puzzle_blocked({i} + zero) == {}u", known.blocked),
                format!("q_puzzle_answer({i} + zero, 0) == {answer}u"),
                format!("q_puzzle_hint({i} + zero, {black}u, {white}u) == {hint}"),
                format!(
                    "q_attacked({size} + zero, {answer}u) == {}u",
                    known.attacked(answer)
                ),
            ]);
        }
        check_in_every_kind_of_flash(&source, &checks);
    });
}

#[test]
fn a_hundred_puzzles_take_under_3_kib_of_flash_and_no_ram() {
    let pack: Vec<Puzzle> = (0..100)
        .map(|seed| Puzzle::generate(8, LEVELS[seed % 3], seed as u64).unwrap())
        .collect();
    let source = Source::puzzles(Language::C, &pack).unwrap();
    let folder = folder("q.h", source.name("q").unwrap(), &["whole_pack.c"]);
    let bare = "-ffreestanding -nostdlib -Wl,-e,main";
    for build in [
        format!("arm-none-eabi-gcc -mcpu=cortex-m0 -mthumb {bare}"),
        format!("riscv64-unknown-elf-gcc -march=rv32imc -mabi=ilp32 {bare}"),
        format!("avr-gcc -mmcu=atmega328p {AVR_WARNINGS}"),
        format!("avr-gcc -mmcu=atmega328p {AVR_WARNINGS} -x c++"),
    ] {
        if is_installed(&build) {
            command(&folder, &format!("{build} -Os whole_pack.c -lgcc"))
                .assert()
                .success();
            let (flash, ram) = weigh(&folder);
            println!("{build}: {flash} bytes of flash");
            assert!(
                (1700..3072).contains(&flash) && ram == 0,
                "{flash} and {ram}"
            );
        }
    }
}

#[test]
fn the_command_writes_what_the_library_does() {
    fn text(puzzles: &[impl ToString]) -> String {
        lines(puzzles.iter().map(|puzzle| puzzle.to_string() + "\n"))
    }
    let (one, two) = puzzles();
    let one: Vec<Puzzle> = one.into_iter().filter(|it| it.size() > 1).collect();
    for language in [Language::C, Language::Rust, Language::JavaScript] {
        for (source, boards) in [
            (Source::puzzles(language, &one), text(&one)),
            (Source::pair_puzzles(language, &two), text(&two)),
        ] {
            let source = source.unwrap().to_string();
            let (_, again) = source
                .lines()
                .next()
                .unwrap()
                .split_once("again: queentab ")
                .unwrap();
            let again = again.trim_end_matches("*/").replace("FILE", "-");
            assert_eq!(output(&again, &boards), source);
        }
    }
}

#[test]
fn a_board_that_no_pack_can_hold_is_refused_by_its_number() {
    let good = ".Q..\n....\n....\n....\n\n";
    let nine = ".........\n".repeat(9);
    for (options, second, cause) in [
        ("c", "....\n....\n....\n....", "board 2 has no level"),
        ("c", "...\n...\n...", "board 2 has no level"),
        ("c", "QQ..\n....\n....\n....", "board 2 has no level"),
        ("c", &nine, "board 2 is 9×9"),
        ("c --pairs", "", "B (--black) or W"),
        ("java", "", "a pack does not apply to Java"),
        ("c --sizes 8", "", "does not go with"),
        ("c --program 2n", "", "does not go with"),
    ] {
        let mut run = queentab(
            &format!("emit {options} --puzzles -"),
            format!("{good}{second}"),
        );
        fails(&mut run, 2, "", cause);
    }
    fails(
        &mut queentab("emit c --pairs", ""),
        2,
        "",
        "needs --puzzles",
    );

    let pack = [good, &nine].map(|text| text.parse::<Puzzle>().unwrap());
    let too_large = Source::puzzles(Language::C, &pack);
    assert!(matches!(
        too_large,
        Err(Error::TooLarge {
            size: 9,
            max: 8,
            ..
        })
    ));
    assert_eq!(
        Source::puzzles(Language::C, &[]).err(),
        Some(Error::NoBoard)
    );
    let counts = Source::puzzles(Language::C, &pack[..1]).unwrap().counts(8);
    assert!(matches!(counts, Err(Error::NotOffered { .. })));
}
