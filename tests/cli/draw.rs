//! `draw` in text, from end to end.

use crate::common::{
    all_pairs, fails, judge_text, lines, oracle, output, queentab, random_grid, spaced,
};
use fastrand::Rng;

#[test]
fn boards_are_numbered_and_so_are_their_rows_and_columns() {
    assert_eq!(
        output("draw - 1 --base 0", "B*.\n.W.\n..Q"),
        "# Board 1\n+ 0 1 2\n0 B * .\n1 . W .\n2 . . Q\n\n# Board 2\n+ 0\n0 .\n"
    );
}

#[test]
fn what_is_drawn_reads_back_and_the_answers_are_the_first() {
    let mut rng = Rng::with_seed(1);
    let grids = [(5, 0), (8, 5), (8, 8), (10, 20), (11, 25)]
        .map(|(n, percent)| random_grid(&mut rng, n, percent));
    let boards: String = grids.iter().map(judge_text).collect();
    let counts = lines(grids.iter().map(|grid| oracle::solutions(grid).len()));
    let solutions = lines(grids.iter().map(|grid| spaced(&oracle::solutions(grid)[0])));
    let pairs = lines(grids.iter().map(|grid| {
        let (black, white) = &all_pairs(grid, grid)[0];
        format!("{} | {}", spaced(black), spaced(white))
    }));
    for base in [0, 1] {
        let draw = |options: &str| output(&format!("draw --base {base} {options}"), &boards);
        assert_eq!(output("count --boards", &draw("")), counts);
        for (option, firsts) in [("", &solutions), ("--pairs", &pairs)] {
            let key = draw(&format!("--answers {option}"));
            let listed = key
                .split("\n\n")
                .map(|one| output(&format!("list {option}"), one));
            assert_eq!(listed.collect::<String>(), *firsts);
            assert_eq!(output(&format!("check {option}"), &key), "ok\n".repeat(5));
        }
    }
}

#[test]
fn a_board_without_an_answer_keeps_its_number() {
    queentab("draw 2 1 --answers", "")
        .assert()
        .success()
        .stdout("# Board 1: no solution\n+ 1 2\n1 . .\n2 . .\n\n# Board 2\n+ 1\n1 Q\n")
        .stderr("queentab: note: board 1 has no solutions: no 2×2 board has any\n");
}

#[test]
fn nothing_is_written_after_a_bad_board() {
    for format in ["grid", "svg", "html", "play"] {
        let mut bad_size = queentab(&format!("draw 1 17 --format {format}"), "");
        fails(&mut bad_size, 2, "", "1 to 16");
        // These are more than the output's buffer holds.
        let boards = "........\n".repeat(8) + "\n";
        let boards = boards.repeat(900) + "...\n..\n...\n";
        let mut bad_row = queentab(&format!("draw --format {format}"), boards);
        fails(&mut bad_row, 2, "", "<stdin>:");
    }
    let full = output("draw --format html", &"1\n1\n".repeat(1000));
    assert!(full.contains("Board 1000"));
    let mut too_many = queentab("draw --format html", "1\n1\n".repeat(1001));
    fails(&mut too_many, 2, "", "at most 1000 boards");
    let mut other_game = queentab("draw --answers", "B.\n..");
    fails(&mut other_game, 2, "", "for --pairs");
}
