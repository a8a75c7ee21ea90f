//! `sum` gives the total of a count's shards, and nothing after any accident to them.

use crate::common::{self, fails, oracle, output, queentab};
use queentab::wide::{WideBoard, WidePlan};
use serde_json::{Value, json};
use std::fs;

/// The line of each shard of a count.
fn shards(board: &str, all: u32) -> Vec<String> {
    let shard = |k| output(&format!("count {board} --shard {k}/{all}"), "");
    (1..=all).map(shard).collect()
}

#[test]
fn a_line_names_the_board_the_shard_and_the_plan() {
    let board = "9 --block 4,5 --block 1,2 --queen 9,3";
    let line = &shards(board, 2)[1];
    let plan = WideBoard::new(9, &[(0, 1), (3, 4)], &[(8, 2)]).and_then(|board| board.plan());
    let plan = plan.unwrap();
    let share: u64 = plan.shard(1, 2).map(|job| plan.count_solutions(job)).sum();
    let expected = json!({
        "size": 9, "blocked": [[1, 2], [4, 5]], "queens": [[9, 3]],
        "shard": 2, "shards": 2, "plan": WidePlan::VERSION, "share": share,
    });
    assert_eq!(serde_json::from_str::<Value>(line).unwrap(), expected);
}

#[test]
fn shards_add_up_in_any_order_however_the_board_was_given() {
    let grid = oracle::grid(9, |row, column| (row, column) != (0, 1));
    let json = "--format json --shard";
    let lines = [
        output(&format!("count 9 --block 1,2 {json} 3/3"), ""),
        output(&format!("count 9 --base 0 --block 0,1 {json} 1/3"), "").replace('\n', "\r\n\n"),
        output(
            &format!("count --boards {json} 2/3"),
            &common::judge_text(&grid),
        ),
    ];
    let total = common::lines([oracle::solutions(&grid).len()]);
    assert_eq!(output("sum", lines.concat().trim_end()), total);
    // Windows PowerShell stores redirected output as UTF-16.
    let marked = format!("\u{FEFF}{}", lines.concat());
    let stored = Vec::from_iter(marked.encode_utf16().flat_map(u16::to_le_bytes));
    let mut sum = queentab("sum", stored);
    sum.assert().success().stdout(total.clone());

    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a"), &lines[0]).unwrap();
    fs::write(folder.path().join("b"), &lines[1]).unwrap();
    let mut sum = queentab("sum a - b", &*lines[2]);
    sum.current_dir(&folder).assert().success().stdout(total);
    fails(
        queentab("sum a b a", "").current_dir(&folder),
        2,
        "",
        "a:1: shard 3/3 comes twice",
    );
    fails(queentab("sum a c", "").current_dir(&folder), 1, "", "c: ");
}

#[test]
fn shards_add_up_after_a_json_tool_has_rewritten_them() {
    let grid = oracle::grid(9, |row, column| (row, column) != (0, 1));
    let total = common::lines([oracle::solutions(&grid).len()]);
    let own = shards("9 --block 1,2", 3);
    // These have their fields in the order of the alphabet.
    let mut values: Vec<Value> = own.iter().map(|line| line.parse().unwrap()).collect();
    values[0]["host"] = json!("node #2");
    let mixed = format!("{:#}\n{}{}", values[0], values[1], own[2]);
    assert_eq!(output("sum", &mixed), total);
    assert_eq!(output("sum", &format!("{:#}", json!(values))), total);
}

#[test]
fn every_accident_is_refused_with_its_cause() {
    let own = shards("10", 3);
    let plan = format!(r#""plan":{}"#, WidePlan::VERSION);
    let huge = format!("{}:{}}}", own[2].rsplit_once(':').unwrap().0, u64::MAX);
    for (last, cause) in [
        ("", "lacks 1 of the 3 shards: 3"),
        (
            &own[1],
            "<stdin>:3: shard 2/3 comes twice, also at <stdin>:2",
        ),
        (
            &shards("9", 3)[2],
            "<stdin>:3: this is a shard of another board",
        ),
        (&shards("10 --block 1,1", 3)[2], "another board"),
        (&shards("10 --queen 1,1", 3)[2], "another board"),
        (
            &shards("10", 4)[2],
            "one of 4 shards, but <stdin>:1 is one of 3",
        ),
        (
            &own[2].replace(&plan, r#""plan":0"#),
            "this shard is of plan 0",
        ),
        ("236\n", "<stdin>:3: a bare number"),
        (
            &own[2].replace(r#""shard":3"#, r#""shard":4"#),
            "a whole line",
        ),
        (&format!("{}{}", &own[2][..20], own[2]), "a whole line"),
        (&"\0".repeat(1 << 17), "<stdin>:3: found a NUL byte"),
        (&huge, "more than any board has"),
    ] {
        fails(&mut queentab("sum", own[..2].concat() + last), 2, "", cause);
    }
    // A shard may be killed at any point of its line.
    for len in 1..own[2].trim_end().len() {
        let input = own[..2].concat() + &own[2][..len];
        fails(&mut queentab("sum", input), 2, "", "expected a whole line");
    }
    fails(&mut queentab("sum", ""), 2, "", "no shard");
    let one = output("count 8 --shard 2/4000000000 --format json", "");
    let cause = "lacks 3999999999 of the 4000000000 shards: 1, 3, 4, 5, 6, 7, 8, 9, 10, 11, …";
    fails(&mut queentab("sum", one), 2, "", cause);
    fails(
        &mut queentab("count 8 --format json", ""),
        2,
        "",
        "needs --shard",
    );
}

/// If this fails, shards of the new code cannot be added to older ones: raise `WidePlan::VERSION`,
/// and then put the new shares here.
#[test]
fn the_version_of_the_plan_fixes_its_shards() {
    let shares = |size: u32, blocked: &[(u32, u32)], queens: &[(u32, u32)]| {
        let plan = WideBoard::new(size, blocked, queens)
            .unwrap()
            .plan()
            .unwrap();
        [0, 1, 2].map(|k| {
            plan.shard(k, 3)
                .map(|job| plan.count_solutions(job))
                .sum::<u64>()
        })
    };
    let queens: Vec<(u32, u32)> = (0..8).map(|row| (row, 2 * row + 1)).collect();
    let found = [
        shares(13, &[], &[]),
        shares(12, &[(0, 3), (7, 2)], &[]),
        shares(24, &[], &queens),
    ];
    assert_eq!(
        (WidePlan::VERSION, found),
        (
            1,
            [
                [22260, 29428, 22024],
                [3990, 3954, 3881],
                [2161, 2131, 1659]
            ]
        )
    );
}
