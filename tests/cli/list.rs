//! `list`, from end to end.

use crate::common::oracle::{self, Columns};
use crate::common::{
    self, GROUPS, all_pairs, fails, judge_text, lines, output, queentab, random_grid, spaced,
    symmetric_grid,
};
use fastrand::Rng;
use serde_json::{Value, json};
use std::collections::{HashMap, HashSet};

/// Standard output, whatever is noted beside it.
fn printed(arguments: &str, input: &str) -> String {
    let run = queentab(arguments, input).assert().success();
    String::from_utf8(run.get_output().stdout.clone()).unwrap()
}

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
            assert!(n <= 3 || all.len() > 3, "{n} {options}");
            let list = |more: &str| printed(&format!("list {options} {more}"), &judge_text(&grid));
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

/// The mirror turns a list of the open board round, so its far end is known from its near one.
#[test]
fn a_long_skip_ends_where_the_mirror_says() {
    for (n, options, total, skip) in [
        (15, "", 2_279_184_u64, 70_000),
        (14, "--pairs", 50_127_841_724, 4_000_000_000),
    ] {
        let three = |skip: u64| output(&format!("list {n} {options} --skip {skip} --limit 3"), "");
        let mirror = |line: &str| {
            let word = |word: &str| {
                word.parse()
                    .map_or(word.into(), |c: usize| (n + 1 - c).to_string())
            };
            line.split(' ').map(word).collect::<Vec<_>>().join(" ")
        };
        let near = three(skip);
        assert_eq!(near.lines().count(), 3);
        assert_eq!(
            three(total - skip - 3),
            lines(near.lines().rev().map(mirror))
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn running_out_of_memory_is_a_failure_and_no_abort() {
    for options in [
        "--random 14000000",
        "--limit 1000 --format html",
        "--pairs --random 1",
        "--pairs --skip 20000000 --limit 1",
    ] {
        let script = format!("ulimit -v 20000; exec \"$0\" list 16 {options}");
        let mut run = assert_cmd::Command::new("sh");
        fails(
            run.args(["-c", &script, common::QUEENTAB]),
            1,
            "",
            "out of memory",
        );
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
    assert!(!all_pairs(&grid, &grid).is_empty());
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
fn base_0_lowers_every_column_by_one() {
    let all = oracle::solutions(&oracle::grid(11, |_, _| true));
    let from_zero = |found: &Columns| lines(found).trim().replace('\n', " ");
    assert_eq!(
        output("list 11 --base 0", ""),
        lines(all.iter().map(from_zero))
    );
    assert_eq!(
        output("list 4 --base 0 --pairs --white 0,1 --format json", ""),
        "{\"black\":[2,0,3,1],\"white\":[1,3,0,2]}\n"
    );
}

#[test]
fn random_answers_are_distinct_and_come_from_the_whole_list() {
    for (n, percent, options) in [
        (7, 5, ""),
        (7, 5, "--pairs"),
        (10, 20, ""),
        (10, 20, "--pairs --black 1,3"),
    ] {
        let mut grid = random_grid(&mut Rng::with_seed(5), n, percent);
        grid[0][2] = true;
        let list = |more: &str| output(&format!("list {options} {more}"), &judge_text(&grid));
        let all = list("");
        let few = list("--random 5 --seed 1");
        let picked: HashSet<&str> = few.lines().collect();
        assert!(picked.len() == 5 && picked.is_subset(&all.lines().collect()));
        assert_eq!(few, list("--random 5 --seed 1 --threads 1"));
        assert_ne!(few, list("--random 5 --seed 2"));

        let more_than_all = list(&format!("--random {}", u64::MAX));
        let mut sorted = [&all, &more_than_all].map(|text| text.lines().collect::<Vec<_>>());
        sorted.iter_mut().for_each(|one| one.sort_unstable());
        assert_eq!(sorted[0], sorted[1]);
        assert_eq!(list("--random 0"), "");
    }
}

#[test]
fn each_answer_is_about_as_likely_as_any_other() {
    for (options, all) in [("5 --random 5", 10), ("6 --pairs --random 6", 12)] {
        let mut times: HashMap<String, u32> = HashMap::new();
        for seed in 0..100 {
            for line in output(&format!("list {options} --seed {seed}"), "").lines() {
                *times.entry(line.into()).or_default() += 1;
            }
        }
        assert_eq!(times.len(), all);
        assert!(
            times.values().all(|times| (30..=70).contains(times)),
            "{times:?}"
        );
    }
}

#[test]
fn random_goes_with_no_other_choice() {
    for (options, cause) in [
        ("--random 2 --skip 1", "does not go with --skip"),
        ("--random 2 --limit 1", "does not go with --limit"),
        ("--random 2 --unique", "does not go with --unique"),
        ("--seed 2", "needs --random"),
    ] {
        fails(
            &mut queentab(&format!("list 8 {options}"), ""),
            2,
            "",
            cause,
        );
    }
}

#[test]
fn a_skip_past_the_end_says_how_many_there_are() {
    for (options, skip, total) in [
        ("8", 92, "92 solutions"),
        ("8 --unique", 12, "12 unique solutions"),
        ("1", 1, "1 solution"),
        ("12", u64::MAX, "14200 solutions"),
        ("9 --pairs", 48_328, "48328 pairs"),
        ("11 --pairs", u64::MAX, "2732488 pairs"),
    ] {
        let note =
            format!("queentab: note: --skip {skip} is past the end: the board has {total}\n");
        let mut run = queentab(&format!("list {options} --skip {skip}"), "");
        run.assert().success().stdout("").stderr(note);
    }
}

#[test]
fn finding_nothing_is_noted_with_the_reason() {
    let one_cell_left: String = (2..=16)
        .map(|column| format!(" --block 16,{column}"))
        .collect();
    for (options, note) in [
        ("3", "no solutions: no 3×3 board has any"),
        ("1 --pairs", "no pairs: no 1×1 board has any"),
        (
            "2 --block 2,1 --block 2,2",
            "no solutions: row 2 has no free cell",
        ),
        (
            "2 --base 0 --block 0,1 --block 1,1",
            "no solutions: column 1 has no free cell",
        ),
        (
            "8 --queen 5,6 --queen 1,2",
            "no solutions: the given queens on row 1, column 2 and on row 5, column 6 attack each other",
        ),
        (
            "8 --base 0 --pairs --black 0,0 --white 1,1 --white 1,5",
            "no pairs: the given white queens on row 1, column 1 and on row 1, column 5 attack each other",
        ),
        (
            "4 --queen 1,1 --queen 2,3",
            "no solutions: the given queens attack every free cell of row 3",
        ),
        (
            &format!("16 --pairs{one_cell_left}"),
            "no pairs: row 16 has room for one queen, and a pair needs two",
        ),
        ("6 --queen 1,1", "no solutions"),
        ("4 --pairs --block 1,2", "no pairs"),
    ] {
        for command in [
            "list",
            "list --skip 3",
            "list --random 2",
            "show",
            "show --format json",
        ] {
            let mut run = queentab(&format!("{command} {options}"), "");
            run.assert()
                .success()
                .stderr(format!("queentab: note: {note}\n"));
        }
    }
    let note = "queentab: <stdin>:2: note: no solutions: row 2 has no free cell\n";
    queentab("list", "\n...\n***\n...")
        .assert()
        .success()
        .stdout("")
        .stderr(note);
    fails(
        &mut queentab("list 4 --block 1,2 --queen 1,2", ""),
        2,
        "",
        "--queen 1,2 is a blocked cell",
    );
}
