//! The reader holds one board or one answer at a time, however the input is laid out.
#![cfg(target_os = "linux")]

use crate::common::{self, fails};
use assert_cmd::Command;
use std::time::Duration;

const BOARD: &str = r#"[".*..", "....", "....", "...."]"#;

/// Runs the command on what the shell command `source` prints, with 40 MB for its data.
fn capped(source: &str, arguments: &str) -> Command {
    let script = format!("{source} | (ulimit -d 40000; exec \"$0\" {arguments} --threads 1)");
    let mut shell = Command::new("sh");
    shell.args(["-c", &script, common::QUEENTAB]);
    shell.timeout(Duration::from_secs(300));
    shell
}

/// `count` copies of `item` on one line, with so many spaces that they take 50 MB.
fn spread(item: &str, count: usize) -> String {
    (item.to_owned() + &" ".repeat(50_000_000 / count)).repeat(count)
}

#[test]
fn more_input_than_memory_is_read_in_every_form() {
    let boards = spread(&format!("{BOARD},"), 2000);
    let utf16 = |text: String| text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let forms: [(&str, Vec<u8>, &str); 4] = [
        (
            "count --boards",
            format!(r#"{{"boards": [{boards}]}}"#).into(),
            "1\n",
        ),
        (
            "count --boards",
            utf16(
                "\u{FEFF}".to_owned()
                    + &format!("👑 ok{}\n{BOARD}\n", " ".repeat(12_000)).repeat(2000),
            ),
            "1\n",
        ),
        ("count", spread("8", 2000).into(), "92\n"),
        (
            "check",
            format!("all = [{}]", spread("[2, 4, 1, 3],", 2000)).into(),
            "ok\n",
        ),
    ];
    for (arguments, input, answer) in forms {
        let run = capped("cat", arguments).write_stdin(input).assert();
        run.success().stdout(answer.repeat(2000));
    }
}

#[test]
fn an_endless_line_is_refused() {
    for piece in ["1", " ", "ab "] {
        for command in [
            "count",
            "pairs",
            "count --input holes",
            "count --input columns",
            "check",
        ] {
            let source = format!("yes '{piece}' 2>&- | tr -d '\\n' 2>&-");
            let run = capped(&source, command).assert().code(2);
            assert!(
                run.get_output()
                    .stderr
                    .starts_with(b"queentab: <stdin>:1: "),
                "{run}"
            );
        }
    }
}

#[test]
fn running_out_of_memory_is_no_abort() {
    let source = "seq -s ' ' 10000000 2>&-";
    for command in ["check", "solve --input columns"] {
        fails(&mut capped(source, command), 1, "", "out of memory");
    }
}
