use super::cases::Case;
use crate::common::{self, fails, oracle, output, queentab};
use fastrand::Rng;

fn columns(line: &str) -> Vec<u32> {
    let words = line.split_whitespace().filter(|&word| word != "|");
    words.map(|word| word.parse::<u32>().unwrap() - 1).collect()
}

#[test]
fn solve_answers_each_board_in_order_on_any_number_of_threads() {
    let mut rng = Rng::with_seed(1);
    let sizes = [5, 24, 8, 20, 16, 17, 26].into_iter().cycle().take(42);
    let grids: Vec<_> = sizes
        .map(|n| oracle::grid(n, |_, _| rng.usize(..10 * n) < 45 + n))
        .collect();
    let input: String = grids.iter().map(common::judge_text).collect();
    let printed = output("solve --seed 3", &input);
    assert_eq!(printed, output("solve --seed 3 --threads 1", &input));
    assert_eq!(printed.lines().count(), 42);
    assert!((10..32).contains(&printed.matches("none").count()));
    for (line, case) in printed
        .lines()
        .zip(grids.iter().map(|grid| Case::of_grid(grid, 1)))
    {
        match line {
            "none" => assert_eq!(case.count_up_to(1), 0),
            _ => assert!(case.is_answer(&columns(line))),
        }
    }
}

#[test]
fn a_long_search_gives_the_same_answer_on_any_number_of_threads() {
    let mut rng = Rng::with_seed(2);
    for case in [
        Case::sparse(&mut rng, 58, 78, 1),
        Case::sparse(&mut rng, 80, 90, 1),
        Case::blocking(64, 1, |row, column| row.abs_diff(column) <= 12),
        Case::sparse(&mut rng, 140, 220, 1),
    ] {
        let printed = output("solve --input holes", &case.holes());
        assert!(case.is_answer(&columns(&printed)));
        assert_eq!(
            printed,
            output("solve --input holes --threads 1", &case.holes())
        );
    }
}

#[test]
fn solve_prints_as_list_does() {
    for options in ["", "--pairs", "--base 0"] {
        for format in ["columns", "json", "grid"] {
            let rest = format!("11 --block 1,1 --block 7,2 --format {format} {options}");
            assert_eq!(
                output(&format!("solve {rest}"), ""),
                output(&format!("list --limit 1 {rest}"), "")
            );
        }
    }
    assert_eq!(output("solve 1 2 1 --format grid", ""), "Q\n\nnone\n\nQ\n");
}

#[test]
fn a_large_pair_keeps_its_given_queens() {
    let case = Case {
        size: 5000,
        blocked: vec![(0, 0)],
        queens: vec![vec![(9, 9)], vec![(9, 10)]],
    };
    let printed = output(
        "solve 5000 --pairs --block 1,1 --black 10,10 --white 10,11",
        "",
    );
    assert!(case.is_answer(&columns(&printed)));
}

/// A board with no solution, and one row too many to prove that.
fn past_the_exact_search() -> String {
    Case::blocking(129, 1, |row, column| row / 2 == 9 && column / 2 != 4).holes()
}

#[test]
fn with_no_timeout_solve_gives_up_past_128_open_rows_and_says_why() {
    let mut run = queentab(
        "solve --input holes --format json 3 - 1",
        past_the_exact_search(),
    );
    let printed = "{\"answer\":\"none\"}\n{\"answer\":\"unknown\"}\n{\"columns\":[1]}\n";
    fails(
        &mut run,
        1,
        printed,
        "gave up on 1 board: the search is exact only where at most 128 rows",
    );
}

#[test]
fn check_ends_on_a_claim_that_it_cannot_prove() {
    let board = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&board, past_the_exact_search()).unwrap();
    let mut run = queentab("check --strict --input holes --on", "none\n");
    run.arg(board.path()).assert().code(1);
}

#[test]
fn when_the_time_runs_out_solve_says_unknown_and_goes_on() {
    let holes = past_the_exact_search();
    let mut run = queentab("solve --input holes --timeout 0.2 1 - 4", holes);
    fails(
        &mut run,
        1,
        "1\nunknown\n2 4 1 3\n",
        "the time ran out on 1 board",
    );
}

#[test]
fn the_shards_of_each_board_add_up_to_its_count() {
    let mut rng = Rng::with_seed(3);
    let grids = [9, 18, 22].map(|n| oracle::grid(n, |_, _| rng.usize(..2 * n) < 17));
    let expected = grids
        .each_ref()
        .map(|grid| Case::of_grid(grid, 1).count_up_to(u64::MAX));
    assert!(!expected.contains(&0), "{expected:?}");
    let texts = grids.each_ref().map(common::judge_text);
    let mut sums = [0; 3];
    for shard in 1..=3 {
        let printed = output(
            &format!("count --boards --shard {shard}/3"),
            &texts.concat(),
        );
        for (sum, line) in sums.iter_mut().zip(printed.lines()) {
            let line: serde_json::Value = serde_json::from_str(line).unwrap();
            *sum += line["share"].as_u64().unwrap();
        }
    }
    assert_eq!(sums, expected);
    let mut whole = queentab("count --boards", texts.concat());
    fails(&mut whole, 2, &common::lines(&expected[..2]), "--shard");
}

#[test]
fn what_is_past_a_limit_is_refused_by_name() {
    for (arguments, cause) in [
        ("solve 10000001", "10,000,000"),
        (
            "solve 8 --timeout 0",
            "--timeout takes a number of seconds above 0",
        ),
        (
            "solve 8 --timeout nan",
            "--timeout takes a number of seconds above 0",
        ),
        ("count 21", "--shard"),
        ("count 25 --shard 1/9", "1 to 24"),
        ("count 17 --unique", "--unique"),
        (
            "count 8 --unique --shard 1/2",
            "--shard does not go with --unique",
        ),
        ("count 8 --shard 0/2", "--shard takes K/M"),
        ("count 8 --shard 1", "--shard takes K/M"),
        ("list 1000 --limit 1", "queentab solve"),
    ] {
        fails(&mut queentab(arguments, ""), 2, "", cause);
    }
}

#[test]
fn a_help_page_lists_only_the_queens_that_its_command_takes() {
    let lists = |command: &str| {
        ["--queen R,C", "--black R,C"]
            .map(|option| output(&format!("{command} --help"), "").contains(option))
    };
    assert_eq!(
        [lists("count"), lists("pairs"), lists("solve")],
        [[true, false], [false, true], [true, true]]
    );
}
