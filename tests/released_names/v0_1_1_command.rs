//! What version 0.1.1 added to the command.

use crate::common::{output, queentab};

const HOLED: &str = "*...\n....\n....\n....\n";

#[test]
fn commands_keep_their_flags_and_formats() {
    let drawn = "# Board 1\n+ 1 2 3 4\n1 * Q . .\n2 . . . Q\n3 Q . . .\n4 . . Q .\n";
    let heat = "{\"total\":2,\"cells\":[[0,1,1,0],[1,0,0,1],[1,0,0,1],[0,1,1,0]]}\n";
    for (arguments, input, expected) in [
        ("count --unique 8", "", "12\n"),
        ("count --cases", "2 4 5", "2\n10\n"),
        ("list 4 --queen 1,2 --random 1 --seed 5", "", "2 4 1 3\n"),
        ("list 4 --base 0 --limit 1", "", "1 3 0 2\n"),
        ("show --format json", HOLED, heat),
        ("check", "2 4 1 3\n[3, 1, 4, 2]\n", "ok\nok\n"),
        ("check --on 4 --pairs", "2 4 1 3 | 3 1 4 2\n", "ok\n"),
        ("draw --answers --format grid", HOLED, drawn),
        ("generate 1 --solutions 1 --format judge", "", "1\n1\n"),
    ] {
        assert_eq!(output(arguments, input), expected, "{arguments}");
    }
    for (arguments, held) in [
        ("list 4 --format html", "<html"),
        ("draw 4 --format svg", "<svg "),
        ("draw 4 --pairs --answers --format html", "<html"),
        ("generate 6 --solutions 1 --minimal --format grid", "*"),
        ("emit java --package a.b", "package a.b;"),
        ("emit rust --program hdu2553 --counts 12", "14200"),
        ("help draw", "Usage: queentab draw"),
        ("check --help", "Usage: queentab check"),
        ("--version", "queentab 0."),
    ] {
        assert!(output(arguments, "").contains(held), "{arguments}");
    }
    let wrong = queentab("check", "1 2 3 4\n").assert().code(1);
    assert!(wrong.get_output().stdout.starts_with(b"wrong: "));
}

/// Each way to say a board gives what its grid gives.
#[test]
fn every_command_that_reads_boards_keeps_the_input_options() {
    let blocked = ".*...\n.....\n.....\n.....\n.....\n";
    let [queen, black, white] = ["Q", "B", "W"].map(|letter| blocked.replace('*', letter));
    let inverted = blocked
        .replace('*', "#")
        .replace('.', "*")
        .replace('#', ".");
    let (lettered, counted) = (blocked.replace('.', "o"), format!("1\n5\n{blocked}"));
    let one_colour = [
        ("5 --queen 1,2", "", &queen),
        ("5 --queen b5", "", &queen),
        ("--input columns", "2 0 0 0 0\n", &queen),
    ];
    let two_colours = [("5 --black 1,2", "", &black), ("5 --white 1,2", "", &white)];
    let blocked = blocked.to_owned();
    let either = [
        ("5 --block 1,2", "", &blocked),
        ("--input masks", "5 0x2\n", &blocked),
        ("--invert", &inverted, &blocked),
        ("--symbols free=o", &lettered, &blocked),
        ("--cases", &counted, &blocked),
    ];
    for (commands, own) in [
        (["count --boards", "list", "show", "draw"], &one_colour[..]),
        (
            ["pairs", "list --pairs", "show --pairs", "draw --pairs"],
            &two_colours,
        ),
    ] {
        for command in commands {
            let from_0 = format!("{command} --base 0");
            assert_eq!(
                output(&format!("{from_0} 5 --block 0,1"), ""),
                output(&from_0, &blocked)
            );
            for (options, input, grid) in own.iter().chain(&either) {
                let found = output(&format!("{command} {options}"), input);
                assert!(
                    !found.is_empty() && found == output(command, grid),
                    "{command} {options}"
                );
            }
        }
    }
}

#[test]
fn check_keeps_the_input_options() {
    let folder = tempfile::tempdir().unwrap();
    let (solution, pair) = ("2 4 1 3\n", "2 4 1 3 | 3 1 4 2\n");
    for (options, board, answer, status) in [
        ("--on 4 --queen 1,2", "", solution, 0),
        ("--on 4 --queen 1,3", "", solution, 1),
        ("--on 4 --block 1,2", "", solution, 1),
        ("--on 4 --base 0", "", "1 3 0 2\n", 0),
        ("--on 4 --pairs --black 1,2 --white 1,3", "", pair, 0),
        (
            "--on board --invert",
            "*.**\n****\n****\n****\n",
            solution,
            1,
        ),
        (
            "--on board --symbols free=o",
            "*ooo\noooo\noooo\noooo\n",
            solution,
            0,
        ),
        ("--on board --input masks", "4 0x2\n", solution, 1),
        ("--on board --input columns", "2 0 0 0\n", solution, 0),
        ("--on 4 --cases", "", "1\n2 4 1 3\n", 0),
    ] {
        std::fs::write(folder.path().join("board"), board).unwrap();
        let mut check = queentab(&format!("check {options}"), answer);
        check.current_dir(&folder).assert().code(status);
    }
}
