//! `judge`: runs a program on the tests of a problem, and shows where it fails.

mod meter;
mod mistakes;
mod process;
mod report;
mod shrink;
mod trial;

use super::problem::{Problem, SECONDS_FOR_A_TEST, Test};
use crate::arguments::Arguments;
use crate::failure::{Failure, Result, counted, escaped, refuse};
use crate::output::progress::Progress;
use crate::output::{Output, file};
use crate::run::threads::Threads;
use mistakes::Mistake;
use process::Ending;
use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::time::Duration;
use trial::{Trial, Verdict};

const DEFAULT_LIMIT: Duration = Duration::from_secs(SECONDS_FOR_A_TEST);

pub fn run(arguments: &Arguments, output: &mut Output, _: Threads) -> Result {
    let problem = Problem::parse(arguments)?;
    let program = &arguments.operands[1..];
    if program.is_empty() {
        refuse!("judge needs a program to run, as in: queentab judge 2n -- ./a.out");
    }
    let tests = problem.tests(arguments.seed()?)?;
    let mut judge = Judge {
        program,
        limit: arguments.timeout()?.unwrap_or(DEFAULT_LIMIT),
        suspects: mistakes::ALL.iter().collect(),
        runs: 0,
        wrong_runs: 0,
    };
    let progress = output.bar.restart();
    let (report, failed) = progress.pulse_during(|| judge.try_all(&tests, progress))?;
    let printed = output.text(report).and_then(|()| output.flush());
    let Some(test) = failed else {
        return printed;
    };
    let saved = match arguments.value("--output") {
        None => Ok(()),
        path => file::write(path, program, &test.input(), output).and_then(|()| output.flush()),
    };
    // The status gives the verdict, also when nobody reads the report.
    match saved.and(printed) {
        Ok(()) | Err(Failure::Enough) => Err(Failure::Wrong),
        failure => failure,
    }
}

struct Judge<'a> {
    /// The program and its arguments.
    program: &'a [OsString],
    limit: Duration,
    /// The mistakes that explain the output of every run that ended with status 0.
    suspects: Vec<&'static Mistake>,
    /// The number of those runs, and of the wrong ones among them.
    runs: usize,
    wrong_runs: usize,
}

impl Judge<'_> {
    /// The report, and the input that it shows if there is a failure.
    fn try_all(&mut self, tests: &[Test], progress: Progress) -> Result<(String, Option<Test>)> {
        let (all, mut slowest) = (tests.len(), (Duration::ZERO, ""));
        for (number, test) in (1..).zip(tests) {
            let trial = self.try_one(test.clone())?;
            slowest = slowest.max(match trial.run.processor_time {
                Some(time) => (time, "of processor time"),
                None => (
                    trial.run.clock_time,
                    "on the clock, since the system told no processor time",
                ),
            });
            progress.show(number as f64 / all as f64);
            let verdict = match trial.verdict() {
                Verdict::Accepted => continue,
                Verdict::WrongAnswer => "wrong answer",
                Verdict::PresentationError => "presentation error",
                Verdict::TimeLimit => "time limit",
                Verdict::RuntimeError => "runtime error",
            };
            if number == 1 {
                // Run by a shell, a program that cannot start looks like one that fails.
                process::probe(self.program).map_err(|error| cannot_start(self.program, error))?;
            }
            progress.pulse();
            let trial = self.shrunk(trial)?;
            let is_shrunk = trial.test != *test;
            let shrunk = String::from_iter(is_shrunk.then_some(", shrunk to the input below"));
            let mut report = vec![format!("{verdict} on test {number} of {all}{shrunk}\n")];
            report.extend(report::paragraphs(&trial, self.limit));
            if trial.verdict() == Verdict::WrongAnswer {
                let hint = self.hint(&tests[number..])?;
                report.extend(hint.or_else(|| report::extra_text(&trial)));
            }
            return Ok((report.join("\n"), Some(trial.test)));
        }
        let (seconds, kind) = (slowest.0.as_secs_f64(), slowest.1);
        let report =
            format!("accepted\n{all} tests ran, and the slowest took {seconds:.2} s {kind}.\n");
        Ok((report, None))
    }

    fn try_one(&mut self, test: Test) -> Result<Trial> {
        let run = process::run(self.program, test.input(), self.limit);
        let run = run.map_err(|error| cannot_start(self.program, error))?;
        let trial = Trial { test, run };
        match trial.run.ending {
            Ending::Exited(status) if status.success() => {
                let (test, printed) = (&trial.test, &trial.run.output);
                self.suspects.retain(|it| it.explains(test, printed));
                self.runs += 1;
                self.wrong_runs += usize::from(trial.verdict() == Verdict::WrongAnswer);
            }
            Ending::TooMuchOutput => self.suspects.clear(),
            _ => {}
        }
        Ok(trial)
    }

    /// The same failure on a smaller input. A time limit stays as it is, since each try would take
    /// that long again.
    fn shrunk(&mut self, mut smallest: Trial) -> Result<Trial> {
        let verdict = smallest.verdict();
        if verdict != Verdict::TimeLimit {
            shrink::shrink(smallest.test.clone(), |test| {
                let trial = self.try_one(test)?;
                let fails = trial.verdict() == verdict;
                if fails {
                    smallest = trial;
                }
                Ok(fails)
            })?;
        }
        Ok(smallest)
    }

    /// Names the mistake that explains every output. Small inputs cannot tell mistakes apart, so
    /// the `later` tests run until no suspect is left, or only one that fits three wrong outputs.
    fn hint(&mut self, later: &[Test]) -> Result<Option<String>> {
        for test in later {
            let is_settled = matches!((self.suspects.len(), self.wrong_runs), (0, _) | (1, 3..));
            if is_settled || self.try_one(test.clone())?.verdict() == Verdict::TimeLimit {
                break;
            }
        }
        let causes: Vec<&str> = self.suspects.iter().map(|it| it.0).collect();
        let (runs, causes) = (counted(self.runs, "run"), causes.join(",\nor "));
        let hint = format!("Hint: over {runs}, the output was always that of a program in which");
        Ok((!causes.is_empty()).then(|| format!("{hint}\n{causes}.\n")))
    }
}

fn cannot_start(words: &[OsString], error: io::Error) -> Failure {
    let (program, name) = (Path::new(&words[0]), escaped(&words[0].to_string_lossy()));
    let here = [&[Path::new(".").join(program).into()], &words[1..]].concat();
    let cause = if !program.is_file() {
        error.to_string()
    } else if error.kind() == ErrorKind::NotFound && process::probe(&here).is_ok() {
        format!("write ./{name}, since it is not on the PATH")
    } else {
        "compile it first, or put its interpreter before it".into()
    };
    Failure::Refused(format!("cannot start {name}: {cause}"))
}
