//! Emitted code on the mix, against the portable kernel.
//!
//! A driver stays running, and makes one pass over the boards each time it is asked.

use crate::boards::mix;
use crate::contest::Contests;
use queentab::emit::{Language, Source};
use queentab::internal::Kernel;
use std::cell::{LazyCell, RefCell};
use std::fs;
use std::hint::black_box;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use tempfile::TempDir;

const DRIVERS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/speed/emitted_drivers");

struct Route {
    job: &'static str,
    language: Language,
    boards: usize,
    tables: &'static str,
    driver: &'static str,
    /// The command that builds the driver, before its file.
    build: &'static str,
    run: &'static str,
}

const C: Route = Route {
    job: "emitted C, the mix",
    language: Language::C,
    boards: 1 << 16,
    tables: "q.h",
    driver: "driver.c",
    build: "gcc -O2 -o driver",
    run: "./driver",
};

const RUST: Route = Route {
    job: "emitted Rust, the mix",
    language: Language::Rust,
    tables: "q.rs",
    driver: "driver.rs",
    build: "rustc --edition 2021 -O -o driver",
    ..C
};

const JAVA: Route = Route {
    job: "emitted Java, the mix",
    language: Language::Java,
    tables: "q.java",
    driver: "Main.java",
    build: "javac q.java",
    run: "java -cp . Main",
    ..C
};

const JAVASCRIPT: Route = Route {
    job: "emitted JavaScript, the mix",
    language: Language::JavaScript,
    tables: "q.mjs",
    driver: "driver.mjs",
    build: "node --check",
    run: "node driver.mjs",
    ..C
};

const PYTHON: Route = Route {
    job: "emitted Python, a mix of 4,096",
    language: Language::Python,
    boards: 4096,
    tables: "q.py",
    driver: "driver.py",
    build: "python3 -m py_compile",
    run: "python3 -B driver.py",
};

const PYTHON_IMPORT: Route = Route {
    job: "emitted Python, the import and a first board",
    boards: 1,
    run: "python3 -B driver.py again",
    ..PYTHON
};

pub fn run(contests: &mut Contests) {
    for route in [C, RUST, JAVA, JAVASCRIPT, PYTHON, PYTHON_IMPORT] {
        let tool = route.build.split(' ').next().unwrap();
        match Command::new(tool).arg("--version").output() {
            Ok(_) => route.race(contests),
            Err(_) => eprintln!("{tool} is missing, so '{}' is left out", route.job),
        }
    }
}

impl Route {
    fn race(&self, contests: &mut Contests) {
        let boards = mix(self.boards);
        let emitted = Source::tables(self.language).name("q").unwrap().to_string();
        // Nothing is built for a job that the command line filters out.
        let emitted = LazyCell::new(|| Driver::start(self, &emitted, &boards));

        let mut job = contests.job(self.job, boards.len());
        job.baseline("portable kernel", || {
            let (n, boards) = black_box((8, &boards));
            let count = |&blocked| Kernel::PORTABLE.count_pairs(n, blocked).unwrap();
            let add = |digest: u32, count| digest.wrapping_mul(31).wrapping_add(count);
            boards.iter().map(count).fold(0, add)
        });
        job.rival("emitted", || emitted.digest());
    }
}

struct Driver {
    process: RefCell<Child>,
    _folder: TempDir,
}

impl Driver {
    fn start(route: &Route, tables: &str, boards: &[u64]) -> Driver {
        let folder = tempfile::tempdir().unwrap();
        let path = |name: &str| folder.path().join(name);
        let boards: String = boards.iter().map(|board| format!("{board}\n")).collect();
        fs::write(path("boards.txt"), boards).unwrap();
        fs::write(path(route.tables), tables).unwrap();
        let driver = Path::new(DRIVERS).join(route.driver);
        fs::copy(driver, path(route.driver)).unwrap();

        let command = |line: &str| {
            let mut words = line.split(' ');
            let program = words.next().unwrap();
            let mut command = Command::new(program.strip_prefix("./").map_or(program.into(), path));
            command.args(words).current_dir(&folder);
            command
        };
        let built = command(route.build).arg(route.driver).status().unwrap();
        assert!(built.success(), "{} failed", route.build);
        let mut run = command(route.run);
        let process = run.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        Driver {
            process: process.unwrap().into(),
            _folder: folder,
        }
    }

    fn digest(&self) -> u32 {
        let (mut process, mut line) = (self.process.borrow_mut(), String::new());
        writeln!(process.stdin.as_mut().unwrap()).unwrap();
        let mut answers = BufReader::new(process.stdout.as_mut().unwrap());
        answers.read_line(&mut line).unwrap();
        line.trim().parse().unwrap()
    }
}

impl Drop for Driver {
    /// Waiting closes the driver's input, which ends it.
    fn drop(&mut self) {
        let _ = self.process.get_mut().wait();
    }
}
