//! `show` in text and JSON, from end to end.

use crate::common::oracle::{self, Columns, Grid};
use crate::common::{
    self, GROUPS, all_pairs, judge_text, output, queentab, random_grid, symmetric_grid,
};
use fastrand::Rng;
use serde_json::{Value, json};

#[test]
fn heat_maps_count_the_queens_on_each_cell() {
    fn check(options: &str, text: &str, placements: Vec<Columns>, totals: String) {
        let run = queentab(&format!("show {options}"), text)
            .assert()
            .success();
        let shown = str::from_utf8(&run.get_output().stdout).unwrap();
        let (rows, notes) = shown.split_once("\n\n").unwrap();
        assert_eq!(rows.lines().count(), text.lines().count());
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
fn json_has_the_total_and_a_count_for_every_cell() {
    let mut grid = random_grid(&mut Rng::with_seed(6), 9, 8);
    grid[0][3] = true;
    let given = common::with_given(&grid, 0, 3);
    let pairs = all_pairs(&given, &grid)
        .into_iter()
        .flat_map(<[_; 2]>::from);
    for (options, placements, each) in [
        ("--queen 1,4", oracle::solutions(&given), 1),
        ("--pairs --black 1,4", pairs.collect(), 2),
    ] {
        assert!(!placements.is_empty());
        let mut cells = [[0; 9]; 9];
        for (row, &column) in placements.iter().flat_map(|one| one.iter().enumerate()) {
            cells[row][column] += 1;
        }
        let shown = output(&format!("show --format json {options}"), &judge_text(&grid));
        assert_eq!(
            serde_json::from_str::<Value>(&shown).unwrap(),
            json!({"total": placements.len() / each, "cells": cells})
        );
    }
}

#[test]
fn the_text_names_a_blocked_line_and_no_other_reason() {
    let zeros = "0 0 0\n* * *\n0 0 0\n\n0 solutions\n";
    let named = format!("{zeros}Row 2 has no free cell, so the answer is 0.\n");
    queentab("show", "...\n***\n...")
        .assert()
        .success()
        .stdout(named);
    let unnamed = "0\n\n0 pairs, from 1 solution\n";
    queentab("show 1 --pairs", "")
        .assert()
        .success()
        .stdout(unnamed);
}
