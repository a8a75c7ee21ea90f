//! `-o` loses nothing, whatever the path leads to.

#![cfg(unix)]

use crate::common::{self, fails, output};
use assert_cmd::Command;
use std::fs;
use std::os::unix::fs::{FileTypeExt, MetadataExt};
use tempfile::TempDir;

/// A new folder with a file `q.h` that holds "old", and a shell that runs in it.
struct Folder(TempDir);

impl Folder {
    fn new() -> Folder {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("q.h"), "old").unwrap();
        Folder(folder)
    }

    /// In the script, `emit PATH` writes the header there.
    fn shell(&self, script: &str) -> Command {
        let script = format!("set -e; emit() {{ \"$0\" emit c -o \"$1\"; }}; {script}");
        let mut shell = Command::new("sh");
        shell
            .args(["-c", &script, common::QUEENTAB])
            .current_dir(&self.0);
        shell
    }

    #[track_caller]
    fn run(&self, script: &str) {
        self.shell(script).assert().success().stdout("").stderr("");
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn entry(&self, name: &str) -> fs::Metadata {
        fs::symlink_metadata(self.0.path().join(name)).unwrap()
    }

    fn len(&self) -> usize {
        fs::read_dir(&self.0).unwrap().count()
    }
}

fn header() -> String {
    output("emit c", "")
}

#[test]
fn a_file_is_replaced_whole_or_not_at_all() {
    let folder = Folder::new();
    let with_tiny_files = "trap '' XFSZ; ulimit -f 1; emit q.h";
    fails(&mut folder.shell(with_tiny_files), 1, "", "q.h: ");
    assert_eq!((folder.read("q.h"), folder.len()), ("old".into(), 1));

    folder.run("emit q.h");
    assert_eq!((folder.read("q.h"), folder.len()), (header(), 1));
}

#[test]
fn an_input_is_refused_as_the_output_under_any_name() {
    let puzzle = "*.**\n....\n....\n....\n";
    for command in ["draw", "draw --format play", "emit c --puzzles"] {
        for files in [
            "p.txt -o p.txt",
            "p.txt -o ./d/../p.txt",
            "p.txt -o soft",
            "soft -o p.txt",
            "p.txt -o hard",
            "- -o p.txt <p.txt",
            "- -o soft <hard",
            "/dev/stdin -o p.txt <p.txt",
            "p.txt -o /dev/stdout >>p.txt",
        ] {
            let folder = Folder::new();
            fs::write(folder.0.path().join("p.txt"), puzzle).unwrap();
            let links = "mkdir d; ln -s p.txt soft; ln p.txt hard";
            let script = format!("{links}; \"$0\" {command} {files}");
            fails(&mut folder.shell(&script), 2, "", "is also an input");
            assert_eq!(folder.read("p.txt"), puzzle, "{script}");
        }
    }
}

#[test]
fn draw_writes_its_file_only_if_every_board_is_good() {
    let folder = Folder::new();
    for format in ["grid", "svg", "html", "play"] {
        let script = format!("\"$0\" draw 1 17 --format {format} -o q.h");
        fails(&mut folder.shell(&script), 2, "", "1 to 16");
        assert_eq!((folder.read("q.h"), folder.len()), ("old".into(), 1));

        let draw = format!("draw 1 --format {format}");
        folder.run(&format!("\"$0\" {draw} -o q.h"));
        assert_eq!(folder.read("q.h"), output(&draw, ""));
        folder.run("printf old >q.h");
    }
    // The operand is a size, so the file of that name is no input.
    folder.run("touch 4; \"$0\" draw 4 -o 4");
    assert_eq!(folder.read("4"), output("draw 4", ""));
}

#[test]
fn a_log_behind_an_open_stream_is_added_to() {
    for script in [
        "emit /dev/stdout >>q.h",
        "ln -s /dev/stdout link; emit link >>q.h",
        "emit /dev/stderr 2>>q.h",
        "emit /dev/fd/3 3>>q.h",
        "emit q.h >>q.h",
        "ln -s /dev/fd/7 link; emit link 7>>q.h",
    ] {
        let folder = Folder::new();
        folder.run(script);
        assert!(folder.read("q.h") == format!("old{}", header()), "{script}");
    }
}

#[test]
fn standard_output_and_error_keep_their_place_in_a_file() {
    let folder = Folder::new();
    folder.run("{ echo a; emit /dev/stdout; echo b; } >out");
    folder.run("{ echo a >&2; emit /dev/stderr; echo b >&2; } 2>err");
    let expected = format!("a\n{}b\n", header());
    assert!(folder.read("out") == expected && folder.read("err") == expected);
}

#[cfg(target_os = "linux")]
#[test]
fn a_stream_that_is_open_for_reading_is_not_harmed() {
    let folder = Folder::new();
    let script = "emit /dev/stdin <q.h";
    fails(&mut folder.shell(script), 2, "", "is also an input");
    assert_eq!(folder.read("q.h"), "old");

    // A lock held on the file, as by flock, does not make it a stream.
    folder.run("emit q.h 3<q.h");
    assert_eq!(folder.read("q.h"), header());
}

#[test]
fn a_pipe_is_written_to_and_a_folder_is_refused() {
    let folder = Folder::new();
    folder.run("mkfifo pipe; cat pipe >copy & emit pipe; wait");
    assert_eq!(folder.read("copy"), header());
    assert!(folder.entry("pipe").file_type().is_fifo());
    fails(&mut folder.shell("mkdir d; emit d"), 1, "", "d: ");
    fails(&mut folder.shell("emit none/"), 1, "", "none/: ");
    assert_eq!(folder.len(), 4);
}

#[test]
fn links_are_followed_also_to_a_file_that_does_not_exist_yet() {
    let folder = Folder::new();
    folder.run("mkdir d; ln -s ../q.h d/old; emit d/old");
    folder.run("ln -s d/second first; ln -s new.h d/second; emit first");
    assert!(folder.read("q.h") == header() && folder.read("d/new.h") == header());
    for link in ["d/old", "first", "d/second"] {
        assert!(folder.entry(link).is_symlink());
    }
}

#[test]
fn a_loop_of_links_is_an_error() {
    let folder = Folder::new();
    let script = "ln -s a b; ln -s b a; emit a";
    fails(&mut folder.shell(script), 1, "", "symbolic links");
    assert!(folder.entry("a").is_symlink() && folder.entry("b").is_symlink());
}

#[test]
fn a_file_that_would_not_change_is_left_alone() {
    let folder = Folder::new();
    folder.run("emit q.h; touch -t 200101010000 q.h; chmod a-w q.h");
    let stamp = || (folder.entry("q.h").ino(), folder.entry("q.h").mtime());
    let before = stamp();
    folder.run("emit q.h");
    assert_eq!(stamp(), before);

    folder.run("tr 0 1 <q.h >as_long.h; emit as_long.h");
    assert_eq!(folder.read("as_long.h"), header());
}

#[test]
fn a_read_only_file_is_refused() {
    let folder = Folder::new();
    let script = "chmod a-w q.h; emit q.h";
    fails(
        &mut folder.shell(script),
        1,
        "",
        "q.h: the file is read-only",
    );
    assert_eq!((folder.read("q.h"), folder.len()), ("old".into(), 1));
}

#[test]
fn the_draft_of_a_killed_run_is_not_in_the_way() {
    let folder = Folder::new();
    let with_tiny_files = "ulimit -c 0; ulimit -f 1; emit q.h";
    folder.shell(with_tiny_files).assert().failure();
    assert_eq!((folder.read("q.h"), folder.len()), ("old".into(), 2));
    folder.run("emit q.h");
    assert_eq!(folder.read("q.h"), header());
}

#[test]
fn mode_and_owner_stay_and_a_hard_link_keeps_the_old_text() {
    let folder = Folder::new();
    folder.run("ln q.h other.h; chmod 640 q.h; chown 12:34 q.h 2>/dev/null || true; emit q.h");
    let [new, old] = ["q.h", "other.h"].map(|name| folder.entry(name));
    assert_eq!(new.mode() & 0o777, 0o640);
    assert_eq!((new.uid(), new.gid()), (old.uid(), old.gid()));
    assert_eq!(folder.read("other.h"), "old");
}

#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[test]
fn a_call_that_is_not_offered_is_no_failure_but_a_lost_write_is() {
    if !common::is_installed("gcc") {
        return;
    }
    let shim = tempfile::tempdir().unwrap();
    let faults = shim.path().join("faults.so");
    Command::new("gcc")
        .args(["-shared", "-fPIC", "tests/emit_drivers/faults.c", "-o"])
        .arg(&faults)
        .assert()
        .success();
    let [eperm, eio, einval, enospc, enosys, enotsup, edquot] = [1, 5, 22, 28, 38, 95, 122];
    for (call, harmless, fatal) in [
        ("SYNC", [einval, enosys, enotsup], [eio, enospc, edquot]),
        ("MODE", [eperm, enosys, enotsup], [eio, enospc, edquot]),
    ] {
        for code in harmless.into_iter().chain(fatal) {
            let folder = Folder::new();
            let mut shell = folder.shell("emit q.h");
            shell.env("LD_PRELOAD", &faults).env(call, code.to_string());
            let expected = if harmless.contains(&code) {
                shell.assert().success();
                header()
            } else {
                fails(&mut shell, 1, "", &format!("os error {code}"));
                "old".into()
            };
            assert_eq!((folder.read("q.h"), folder.len()), (expected, 1));
        }
    }
}
