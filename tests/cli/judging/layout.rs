//! Programs that have the right numbers, and print them in other ways.

use super::{report, script};

/// The report on the right answers, after they went through `filter`.
#[track_caller]
fn filtered(filter: &str, verdict: &str) -> String {
    let program = format!(r#""$0" count | {filter}"#);
    report(&mut script("hdu2553 --timeout 60", &program), verdict)
}

#[test]
fn white_space_at_the_ends_of_lines_and_of_the_output_is_accepted() {
    for filter in [
        r#"awk '{ printf "%s \t\r\n", $0 }'"#,
        r#"{ cat; printf '\n \n'; }"#,
        r#"printf %s "$(cat)""#,
    ] {
        filtered(filter, "accepted");
    }
}

#[test]
fn other_white_space_is_a_presentation_error_that_names_its_line() {
    for (filter, line) in [
        ("xargs", "line 1 of the output should be '2', not '2 40'"),
        ("sed G", "line 2 of the output should be '40', not ''"),
        ("xargs printf '%5d\\n'", "should be '1', not '    1'"),
        (
            "{ echo; cat; }",
            "line 1 of the output should be '1', not ''",
        ),
    ] {
        let report = filtered(filter, "presentation error");
        assert!(report.contains(line), "{report}");
    }
}

#[test]
fn the_right_count_among_other_text_gets_a_hint() {
    for (filter, has_hint) in [
        ("{ printf 'Size (1 to 10):'; cat; }", true),
        ("{ echo 7 queens placed; cat; }", true),
        ("sed 's/.*/There are & ways./'", true),
        ("{ cat; echo took 3 ms; }", true),
        ("sed 's/.*/There are &0 ways./'", false),
    ] {
        let report = filtered(filter, "wrong answer");
        assert_eq!(report.contains("prompts"), has_hint, "{report}");
    }
}
