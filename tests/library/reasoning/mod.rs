//! Levels, steps, mistakes and `explain`, against a plain grader.

mod explain;
mod grader;
mod mistakes;

use crate::common::{grid_text, oracle};
use fastrand::Rng;
use grader::{Sheet, Spot};
use queentab::{Error, Level, Line, PairPuzzle, Puzzle, Rule, Step};
use std::collections::{BTreeSet, HashSet};

/// Evaluates an expression for the puzzle of that many colours which `text` shows.
macro_rules! ask {
    ($text:expr, $colours:expr, |$puzzle:ident| $question:expr) => {
        if $colours == 1 {
            let $puzzle: Puzzle = $text.parse().unwrap();
            $question
        } else {
            let $puzzle: PairPuzzle = $text.parse().unwrap();
            $question
        }
    };
}

fn generate(colours: usize, n: usize, level: Level, seed: u64) -> Result<String, Error> {
    match colours {
        1 => Puzzle::generate(n, level, seed).map(|puzzle| puzzle.to_string()),
        _ => PairPuzzle::generate(n, level, seed).map(|puzzle| puzzle.to_string()),
    }
}

/// Puzzles of each level, and the same with one cell blocked or freed, which often spoils them.
fn samples() -> Vec<(String, usize)> {
    let (mut rng, mut samples) = (Rng::with_seed(1), Vec::new());
    for (seed, n) in (5..=9).cycle().take(15).enumerate() {
        for (colours, level) in [1, 2]
            .into_iter()
            .flat_map(|c| Level::ALL.iter().map(move |&l| (c, l)))
        {
            let text = generate(colours, n, level, seed as u64).unwrap();
            let (mut changed, at) = (text.clone(), rng.usize(..n) * (n + 1) + rng.usize(..n));
            changed.replace_range(at..=at, if &text[at..=at] == "." { "*" } else { "." });
            samples.extend([(text, colours), (changed, colours)]);
        }
    }
    samples
}

fn spot(step: &Step) -> Spot {
    (step.row, step.column, step.colour as usize)
}

fn line(step: &Step) -> grader::Line {
    match step.line {
        Line::Row(row, colour) => (true, row, colour as usize),
        Line::Column(column, colour) => (false, column, colour as usize),
    }
}

/// The sheet after a step, if its rule applies to its cell.
fn taken(sheet: Sheet, step: &Step) -> Option<Sheet> {
    let (row, column, colour) = spot(step);
    if step.rule == Rule::Last {
        let lines = [(true, row, colour), (false, column, colour)];
        let is_alone = lines.iter().any(|&line| sheet.on(line) == [spot(step)]);
        return is_alone.then(|| sheet.with_queen(spot(step)));
    }
    let end = sheet.supposing(spot(step), step.rule == Rule::Trial);
    (sheet.candidates.contains(&spot(step)) && end.is_dead_end()).then(|| sheet.without(spot(step)))
}

/// Whether steps fail, or miss their goal, once the one `at` some place is left out.
fn is_needed(start: &Sheet, steps: &[Step], at: usize, is_goal: fn(&Sheet) -> bool) -> bool {
    let mut others = steps[..at].iter().chain(&steps[at + 1..]);
    others
        .try_fold(start.clone(), taken)
        .is_none_or(|end| !is_goal(&end))
}

#[test]
fn a_generated_puzzle_has_exactly_its_level_and_one_answer() {
    for (n, colours) in (5..=16).flat_map(|n| [(n, 1), (n, 2)]) {
        for (level, seed) in
            (0..3).flat_map(|l| (0..if n <= 8 { 8 } else { 1 }).map(move |s| (l, s)))
        {
            let text = generate(colours, n, Level::ALL[level], seed).unwrap();
            assert_eq!(Sheet::read(&text, colours).level(), Some(level), "{text}");
            assert_eq!(text.matches(['Q', 'B', 'W']).count(), colours - 1);
            let answers = match colours {
                _ if n > 12 => continue,
                1 => text.parse::<Puzzle>().unwrap().board().solutions().count(),
                _ => text.parse::<PairPuzzle>().unwrap().boards().pairs().count(),
            };
            assert_eq!(answers, 1, "{text}");
        }
    }
}

#[test]
fn with_one_seed_the_levels_have_different_answers() {
    for (n, colours) in (5..=12).flat_map(|n| [(n, 1), (n, 2)]).chain([(4, 1)]) {
        for seed in 0..if n <= 8 { 16 } else { 1 } {
            let levels = &Level::ALL[..if n == 4 { 2 } else { 3 }];
            let cells = |&level: &Level| {
                let text = generate(colours, n, level, seed).unwrap();
                let steps = ask!(text, colours, |puzzle| puzzle.steps());
                let queens = steps.filter(|step| step.rule == Rule::Last);
                let places = queens.map(|queen| (n + 1) * queen.row + queen.column);
                BTreeSet::from_iter(places.chain(text.find('B')))
            };
            let answers: HashSet<_> = levels.iter().map(cells).collect();
            assert_eq!(answers.len(), levels.len(), "{n} {colours} {seed}");
        }
    }
}

#[test]
fn every_bit_of_the_seed_counts() {
    let make = |bit: u32| generate(1, 8, Level::Medium, 1 << bit).unwrap();
    assert_eq!((0..64).map(make).collect::<HashSet<_>>().len(), 64);
    assert_eq!(make(5), make(5));
}

#[test]
fn a_size_is_refused_only_if_it_has_no_puzzle_of_the_level() {
    for (n, colours) in (1..=4).flat_map(|n| [(n, 1), (n, 2)]) {
        // Every board that has a solution, with each choice of a given queen.
        let open = oracle::grid(n, |_, _| true);
        let solutions = oracle::solutions(&open);
        let mut levels = BTreeSet::new();
        for mask in 0..1_u32 << (n * n) {
            let grid = oracle::grid(n, |row, column| mask >> (n * row + column) & 1 == 0);
            let fits = |own: &&Vec<usize>| (0..n).all(|row| grid[row][own[row]]);
            for answer in solutions.iter().filter(fits) {
                for (row, &column) in answer.iter().enumerate() {
                    let given = [(row, column, 'B')];
                    let text = grid_text(&grid, &given[..colours - 1]);
                    levels.extend(Sheet::read(&text, colours).level());
                }
            }
        }
        for (number, &level) in Level::ALL.iter().enumerate() {
            match generate(colours, n, level, 0) {
                Ok(text) => assert_eq!(Sheet::read(&text, colours).level(), Some(number)),
                Err(error) => {
                    assert!(!levels.contains(&number), "{n} {colours} {level}");
                    assert_eq!(
                        error.to_string(),
                        format!("no puzzle of size {n} is {level}")
                    );
                }
            }
        }
    }
    assert!(matches!(
        generate(1, 0, Level::Easy, 0),
        Err(Error::NoPuzzle { .. })
    ));
    assert!(matches!(
        generate(2, 17, Level::Easy, 0),
        Err(Error::TooLarge { .. })
    ));
}

#[test]
fn each_step_holds_by_the_easiest_rule_until_none_applies() {
    let mut levels = HashSet::new();
    for (text, colours) in samples() {
        let mut sheet = Sheet::read(&text, colours);
        let level = ask!(text, colours, |puzzle| puzzle.level());
        assert_eq!(
            level,
            sheet.level().map(|level| Level::ALL[level]),
            "{text}"
        );
        levels.insert((level, colours));
        for step in ask!(text, colours, |puzzle| puzzle.steps()) {
            assert_eq!(sheet.easiest_rule(), Some(step.rule as usize), "{text}");
            match step.rule {
                Rule::Last => assert_eq!(sheet.on(line(&step)), [spot(&step)]),
                Rule::Empties => {
                    assert_eq!(sheet.supposing(spot(&step), false).on(line(&step)), [])
                }
                _ => assert!(sheet.lines.contains(&line(&step))),
            }
            sheet = taken(sheet, &step).expect(&text);
        }
        assert_eq!(sheet.easiest_rule(), None, "{text}");
    }
    assert_eq!(levels.len(), 8);
}

#[test]
fn an_explanation_holds_and_has_nothing_to_spare() {
    let (mut left_out, mut forced_queens) = (0, 0);
    for (text, colours) in samples() {
        let (start, mut steps) = (Sheet::read(&text, colours), Vec::new());
        let mut sheet = start.clone();
        for (step, forced) in ask!(text, colours, |puzzle| puzzle.explain()) {
            let forced: Vec<Step> = forced.collect();
            assert_eq!(forced.is_empty(), step.rule != Rule::Trial);
            if step.rule == Rule::Last {
                assert_eq!(sheet.on(line(&step)), [spot(&step)]);
            } else {
                let supposed = sheet.supposing(spot(&step), false);
                let end = forced.iter().fold(supposed.clone(), |sheet, queen| {
                    assert_eq!(sheet.on(line(queen)), [spot(queen)], "{text}");
                    sheet.with_queen(spot(queen))
                });
                assert!(end.lines.contains(&line(&step)) && end.on(line(&step)).is_empty());
                assert!((0..forced.len()).all(|at| is_needed(
                    &supposed,
                    &forced,
                    at,
                    Sheet::is_dead_end
                )));
            }
            forced_queens += forced.len();
            sheet = taken(sheet, &step).expect(&text);
            steps.push(step);
        }
        let all = ask!(text, colours, |puzzle| puzzle.steps().count());
        if start.level().is_none() {
            assert_eq!(steps.len(), all);
            continue;
        }
        assert_eq!(sheet.lines, []);
        assert!(
            (0..steps.len()).all(|at| is_needed(&start, &steps, at, |end| end.lines.is_empty())),
            "{text}"
        );
        left_out += all - steps.len();
    }
    assert!(left_out > 100 && forced_queens > 100);
}

#[test]
fn a_level_reads_back_from_its_name() {
    for &level in Level::ALL {
        assert_eq!(level.to_string().parse(), Ok(level));
    }
    let error = "Easy".parse::<Level>().unwrap_err();
    assert_eq!(error.to_string(), "expected one of easy, medium, hard");
}
