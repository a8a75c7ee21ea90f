//! `list`, `show` and `generate`, from end to end.

mod common;

use common::oracle::{self, Columns, Grid};
use common::{
    GROUPS, all_pairs, fails, judge_text, lines, output, queentab, random_grid, spaced,
    symmetric_grid,
};
use fastrand::Rng;
use serde_json::{Value, json};
use std::collections::HashSet;

fn from_one(columns: &Columns) -> Vec<usize> {
    columns.iter().map(|column| column + 1).collect()
}

#[test]
fn lists_are_the_oracles_in_order() {
    let mut rng = Rng::with_seed(1);
    for (n, percent) in [
        (1, 0),
        (3, 0),
        (6, 0),
        (8, 0),
        (9, 10),
        (11, 25),
        (13, 40),
        (14, 48),
    ] {
        let grid = random_grid(&mut rng, n, percent);
        let solutions: Vec<String> = oracle::solutions(&grid).iter().map(spaced).collect();
        let pairs = all_pairs(&grid, &grid)
            .iter()
            .map(|(black, white)| format!("{} | {}", spaced(black), spaced(white)))
            .collect();
        for (options, all) in [("", solutions), ("--pairs", pairs)] {
            let list = |more: &str| output(&format!("list {options} {more}"), &judge_text(&grid));
            assert!(
                list("") == lines(&all) && list("--threads 1") == lines(&all),
                "{n} {options}"
            );
            let skip = all.len() / 2;
            assert_eq!(
                list(&format!("--skip {skip} --limit 3")),
                lines(all.iter().skip(skip).take(3))
            );
            assert_eq!(list("--limit 0"), "");
        }
    }
}

#[test]
fn json_and_grids_hold_the_same_placements() {
    let grid = random_grid(&mut Rng::with_seed(2), 10, 30);
    let objects = |options| -> Vec<Value> {
        let text = output(&format!("list --format json {options}"), &judge_text(&grid));
        text.lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    };
    let solutions = oracle::solutions(&grid);
    assert!(
        objects("").into_iter().eq(solutions
            .iter()
            .map(|found| json!({"columns": from_one(found)})))
    );
    let pairs = all_pairs(&grid, &grid)
        .into_iter()
        .map(|(black, white)| json!({"black": from_one(&black), "white": from_one(&white)}));
    assert!(objects("--pairs").into_iter().eq(pairs));

    let grids = output("list --format grid", &judge_text(&grid));
    let each_read_back = grids.split("\n\n").map(|drawn| output("list", drawn));
    assert_eq!(
        each_read_back.collect::<String>(),
        lines(solutions.iter().map(spaced))
    );
    assert_eq!(
        output("list --format grid", "#...\n....\n....\n...."),
        "*Q..\n...Q\nQ...\n..Q.\n\n*.Q.\nQ...\n...Q\n.Q..\n"
    );
}

#[test]
fn unique_gives_the_first_of_each_class_under_the_boards_own_symmetries() {
    let mut rng = Rng::with_seed(3);
    for (n, group) in GROUPS
        .into_iter()
        .flat_map(|group| [(8, group), (9, group)])
    {
        let grid = symmetric_grid(&mut rng, n, 8, group);
        let (mut firsts, symmetries) = (oracle::solutions(&grid), common::symmetries(&[&grid]));
        firsts.retain(|found| {
            symmetries
                .iter()
                .all(|&one| *found <= common::image(found, one))
        });
        assert_eq!(
            output("list --unique", &judge_text(&grid)),
            lines(firsts.iter().map(spaced))
        );
    }
    // A queen in the corner leaves one reflection.
    assert_eq!(
        output(
            "list --unique",
            &format!("Q{}", &"........\n".repeat(8)[1..])
        )
        .lines()
        .count(),
        2
    );
}

#[test]
fn heat_maps_count_the_queens_on_each_cell() {
    fn check(options: &str, text: &str, placements: Vec<Columns>, totals: String) {
        let shown = output(&format!("show {options}"), text);
        let (rows, notes) = shown.split_once("\n\n").unwrap();
        assert!(notes.starts_with(&totals), "{notes:?} lacks {totals:?}");
        for (row, (shown, drawn)) in rows.lines().zip(text.lines()).enumerate() {
            let expected = drawn
                .chars()
                .enumerate()
                .map(|(column, symbol)| match symbol {
                    '.' => placements
                        .iter()
                        .filter(|found| found[row] == column)
                        .count()
                        .to_string(),
                    _ => symbol.to_string(),
                });
            assert!(
                shown.split_whitespace().eq(expected),
                "row {row} of\n{text}"
            );
        }
    }
    let check_pairs = |text: &str, black: &Grid, white: &Grid| {
        let pairs = all_pairs(black, white);
        let totals = format!("{} pair", pairs.len());
        check(
            "--pairs",
            text,
            pairs.into_iter().flat_map(<[_; 2]>::from).collect(),
            totals,
        );
    };
    let mut rng = Rng::with_seed(4);
    for (n, group) in GROUPS
        .into_iter()
        .flat_map(|group| [(7, group), (9, group)])
    {
        let mut grid = symmetric_grid(&mut rng, n, 6, group);
        let text = common::board(&grid).to_string();
        let solutions = oracle::solutions(&grid);
        check(
            "",
            &text,
            solutions.clone(),
            format!("{} solution", solutions.len()),
        );
        check_pairs(&text, &grid, &grid);
        grid[0][0] = true;
        check_pairs(
            &format!("W{}", &text[1..]),
            &grid,
            &common::with_given(&grid, 0, 0),
        );
    }
}

#[test]
fn a_blocked_line_is_named_as_the_reason() {
    assert!(
        output("show", "...\n***\n...")
            .ends_with("0 solutions\nRow 2 has no free cell, so the answer is 0.\n")
    );
    assert!(
        output("show --pairs --format svg", "..*\n..*\n..*").contains("Column 3 has no free cell")
    );
}

#[test]
fn pictures_are_well_formed_and_draw_every_piece() {
    let count = |svg: &str, shape: &str| {
        let document = roxmltree::Document::parse(svg).unwrap();
        let href = ("http://www.w3.org/1999/xlink", "href");
        document
            .descendants()
            .filter(|node| node.attribute(href) == Some(shape))
            .count()
    };
    let board = "*...\n....\n....\n....";
    let sheet = output("list --pairs --format svg", board);
    assert_eq!(
        ["#black", "#white", "#blocked"].map(|shape| count(&sheet, shape)),
        [8, 8, 2]
    );
    assert_eq!(count(&output("list 3 --format svg", ""), "#black"), 0);
    assert_eq!(count(&output("show --format svg", board), "#blocked"), 1);

    fails(&mut queentab("list 16 --format svg", ""), 2, "", "--limit");
    assert_eq!(
        count(&output("list 11 --format svg --limit 1000", ""), "#black"),
        11_000
    );
}

fn generated(text: &str, n: usize) -> Vec<Grid> {
    let words: Vec<&str> = text.split_whitespace().collect();
    let grids: Vec<Grid> = words
        .chunks(1 + n * n)
        .map(|board| oracle::grid(n, |r, c| board[1 + n * r + c] == "1"))
        .collect();
    assert_eq!(grids.iter().map(judge_text).collect::<String>(), text);
    assert_eq!(
        grids.iter().collect::<HashSet<_>>().len(),
        grids.len(),
        "a board came twice"
    );
    grids
}

#[test]
fn generated_boards_are_distinct_and_hit_the_target() {
    for (n, option, target) in [
        (8, "pairs", 2),
        (8, "pairs", 500),
        (5, "pairs", 0),
        (4, "pairs", 2),
        (7, "solutions", 1),
        (8, "solutions", 46),
    ] {
        let grids = generated(
            &output(
                &format!("generate {n} --{option} {target} --boards 100"),
                "",
            ),
            n,
        );
        assert_eq!(grids.len(), 100);
        for grid in &grids {
            let found = if option == "pairs" {
                oracle::count_pairs(grid, grid)
            } else {
                oracle::solutions(grid).len() as u64
            };
            assert_eq!(found, target);
        }
    }
}

#[test]
fn the_seed_decides_the_boards() {
    let with = |seed: u64| {
        output(
            &format!("generate 8 --pairs 2 --boards 5 --seed {seed}"),
            "",
        )
    };
    assert_eq!(with(1), with(1));
    assert_ne!(with(1), with(2));
}

#[test]
fn targets_that_cannot_be_are_refused() {
    for (arguments, cause) in [
        ("8 --pairs 3", "even"),
        ("8 --pairs 3254", "the open one has 3252"),
        ("3 --solutions 1", "the open one has 0"),
        ("17 --pairs 2", "1 to 16"),
        ("8", "needs a target"),
        ("8 --pairs 2 --solutions 2", "does not go with"),
    ] {
        fails(
            &mut queentab(&format!("generate {arguments}"), ""),
            2,
            "",
            cause,
        );
    }
}

#[test]
fn a_search_that_finds_too_few_keeps_them_and_says_so() {
    // Both solutions of 4×4 must survive, which leaves 8 cells to choose freely.
    let run = queentab("generate 4 --pairs 2 --boards 1000", "")
        .assert()
        .code(1);
    assert_eq!(
        generated(str::from_utf8(&run.get_output().stdout).unwrap(), 4).len(),
        256
    );
    assert!(
        str::from_utf8(&run.get_output().stderr)
            .unwrap()
            .contains("256 of 1000")
    );
}
