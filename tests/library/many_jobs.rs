//! The command on nearly open boards, whose work spans many jobs.

use crate::common::oracle::{self, Grid};
use crate::common::tally::Tally;
use crate::common::{self, GROUPS, grid_text, lines, output, spaced, symmetric_grid, with_given};
use fastrand::Rng;
use std::sync::LazyLock;

struct Case {
    text: String,
    tally: Tally,
}

/// One board for both colours, under several symmetries, and then given queens of each colour.
static CASES: LazyLock<Vec<Case>> = LazyLock::new(|| {
    let mut rng = Rng::with_seed(1);
    let mut cases = Vec::new();
    for (n, group) in [(11, 0), (12, 0), (12, 4), (12, 9), (13, 2), (13, 6)] {
        let open = oracle::grid(n, |_, _| true);
        let grid = std::iter::repeat_with(|| symmetric_grid(&mut rng, n, 2, GROUPS[group]))
            .find(|grid| *grid != open)
            .unwrap();
        cases.push(case(&grid, &[]));
    }
    let grid = oracle::grid(13, |row, column| (row, column) != (4, 9));
    cases.push(case(&grid, &[(12, 6, 'W')]));
    cases.push(case(&grid, &[(0, 5, 'B'), (7, 0, 'W')]));
    let mirrored = oracle::grid(13, |row, column| (row, column) != (4, 6));
    cases.push(case(&mirrored, &[(0, 6, 'B')]));
    for Case { tally, .. } in &cases {
        assert!(tally.pairs() > 0 && tally.blacks.len().min(tally.whites.len()) > 2048);
    }
    cases
});

fn case(grid: &Grid, given: &[(usize, usize, char)]) -> Case {
    let [black, white] = ['B', 'W'].map(|colour| {
        let own = given.iter().filter(|queen| queen.2 == colour);
        own.fold(grid.clone(), |grid, &(r, c, _)| with_given(&grid, r, c))
    });
    Case {
        text: grid_text(grid, given),
        tally: Tally::new(&black, &white),
    }
}

fn one_colour() -> impl Iterator<Item = &'static Case> {
    CASES.iter().filter(|case| !case.text.contains(['B', 'W']))
}

fn check_heat(options: &str, text: &str, expected: impl Fn(usize, usize) -> u64) {
    let shown = output(&format!("show {options}"), text);
    let rows = shown.lines().take_while(|line| !line.is_empty());
    assert_eq!(rows.count(), text.lines().count());
    for (row, (shown, drawn)) in shown.lines().zip(text.lines()).enumerate() {
        let cell = |(column, symbol)| match symbol {
            '.' => expected(row, column).to_string(),
            _ => symbol.to_string(),
        };
        let cells = drawn.chars().enumerate().map(cell);
        assert!(shown.split_whitespace().eq(cells), "row {row} of\n{text}");
    }
}

#[test]
fn the_tally_is_the_oracles() {
    let mut rng = Rng::with_seed(2);
    let [black, white] = [(); 2].map(|()| common::random_grid(&mut rng, 9, 5));
    let (tally, pairs) = (
        Tally::new(&black, &white),
        common::all_pairs(&black, &white),
    );
    assert!(pairs.len() > 1000 && tally.pairs() == pairs.len() as u64);
    assert!(tally.pairs_from(777).eq(pairs[777..].iter().cloned()));
    let on_cell = pairs.iter().filter(|(b, w)| b[2] == 3 || w[2] == 3);
    assert_eq!(tally.on_cell(2, 3), on_cell.count() as u64);
}

#[test]
fn counts_take_in_every_job() {
    for threads in ["", "--threads 1"] {
        let all: String = CASES.iter().map(|case| case.text.as_str()).collect();
        assert_eq!(
            output(&format!("pairs {threads}"), &all),
            lines(CASES.iter().map(|case| case.tally.pairs()))
        );
        let plain: String = one_colour().map(|case| case.text.as_str()).collect();
        assert_eq!(
            output(&format!("count --boards {threads}"), &plain),
            lines(one_colour().map(|case| case.tally.blacks.len()))
        );
    }
    assert_eq!(output("pairs 13 14", ""), "2054853832\n50127841724\n");
}

#[test]
fn heat_maps_take_in_every_job() {
    for Case { text, tally } in &*CASES {
        check_heat("--pairs", text, |row, column| tally.on_cell(row, column));
    }
    for Case { text, tally } in one_colour() {
        check_heat("", text, |row, column| {
            let on_cell = tally.blacks.iter().filter(|(own, _)| own[row] == column);
            on_cell.count() as u64
        });
    }
}

#[test]
fn lists_take_in_every_job() {
    for Case { text, tally } in one_colour() {
        let all = || tally.blacks.iter().map(|(columns, _)| spaced(columns));
        assert!(output("list", text) == lines(all()));
        let skip = tally.blacks.len() / 3;
        assert!(output(&format!("list --skip {skip}"), text) == lines(all().skip(skip)));
    }
    for Case { text, tally } in &*CASES {
        // Past the partners of several black placements.
        let limit = tally.whites.len();
        for skip in [0, 5000, (tally.pairs() / 2).min(30_000_000)] {
            let pairs = tally.pairs_from(skip).take(limit);
            let expected = pairs.map(|(b, w)| format!("{} | {}", spaced(&b), spaced(&w)));
            let listed = output(&format!("list --pairs --skip {skip} --limit {limit}"), text);
            assert!(listed == lines(expected), "from {skip} on\n{text}");
        }
    }
}
