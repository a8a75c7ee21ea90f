//! Times rivals with criterion, checks that they agree, and keeps their medians for the ratios.

use criterion::{Criterion, SamplingMode};
use std::fmt::{Debug, Write};
use std::hint::black_box;
use std::time::{Duration, Instant};

pub struct Contests {
    criterion: Criterion,
    report: String,
}

/// Rivals at one job, whose answers are of type `A`.
pub struct Contest<'a, A> {
    contests: &'a mut Contests,
    job: &'a str,
    /// The number of boards or sizes in one run.
    items: u32,
    answer: Option<A>,
    baselines: Vec<(&'a str, Duration)>,
}

impl Contests {
    pub fn from_arguments() -> Contests {
        let criterion = Criterion::default()
            .sample_size(10)
            .warm_up_time(Duration::from_millis(200))
            .measurement_time(Duration::from_secs(1))
            .configure_from_args();
        Contests {
            criterion,
            report: String::new(),
        }
    }

    pub fn job<'a, A>(&'a mut self, job: &'a str, items: usize) -> Contest<'a, A> {
        Contest {
            contests: self,
            job,
            items: items as u32,
            answer: None,
            baselines: Vec::new(),
        }
    }

    pub fn print_ratios(self) {
        println!(
            "\n| Job | Method | Median time | Speed |\n|---|---|---|---|\n{}",
            self.report
        );
    }
}

impl<'a, A: Debug + PartialEq> Contest<'a, A> {
    /// A rival that the later ones are compared with.
    pub fn baseline(&mut self, method: &'a str, run: impl FnMut() -> A) {
        if let Some(median) = self.rival(method, run) {
            self.baselines.push((method, median));
        }
    }

    /// A baseline that takes many seconds, and so is timed once.
    pub fn slow_baseline(&mut self, method: &'a str, run: impl FnOnce() -> A) {
        self.sampled_baseline(method, 1, run);
    }

    /// The same for one that does only one of so many equal `parts` of the work.
    pub fn sampled_baseline(&mut self, method: &'a str, parts: u32, run: impl FnOnce() -> A) {
        if let Some(time) = self.run_once(method, parts, run) {
            self.baselines.push((method, time));
        }
    }

    /// A rival that is timed once. Gives `None` if the command line filtered it out.
    pub fn slow_rival(&mut self, method: &str, run: impl FnOnce() -> A) -> Option<Duration> {
        self.run_once(method, 1, run)
    }

    fn run_once(&mut self, method: &str, parts: u32, run: impl FnOnce() -> A) -> Option<Duration> {
        let mut words = std::env::args()
            .skip(1)
            .filter(|word| !word.starts_with('-'));
        if words.next().is_some_and(|word| !self.job.contains(&word)) {
            return None;
        }
        let start = Instant::now();
        let (answer, time) = (black_box(run()), start.elapsed() * parts);
        agree(&mut self.answer, Some(answer), self.job, method);
        self.report(&format!("{method} (one run)"), time)
    }

    /// Gives `None` if the command line filtered this one out.
    pub fn rival(&mut self, method: &str, mut run: impl FnMut() -> A) -> Option<Duration> {
        let mut times: Vec<Duration> = Vec::new();
        let mut group = self.contests.criterion.benchmark_group(self.job);
        group
            .sampling_mode(SamplingMode::Flat)
            .bench_function(method, |bencher| {
                bencher.iter_custom(|runs| {
                    let start = Instant::now();
                    let answer = (0..runs).map(|_| black_box(run())).reduce(|_, last| last);
                    let elapsed = start.elapsed();
                    times.push(elapsed / runs as u32);
                    agree(&mut self.answer, answer, self.job, method);
                    elapsed
                });
            });
        group.finish();

        // What came before the ten samples was the warm-up.
        let samples = times.last_chunk_mut::<10>()?;
        samples.sort();
        let median = (samples[4] + samples[5]) / 2;
        self.report(method, median)
    }

    fn report(&mut self, method: &str, median: Duration) -> Option<Duration> {
        let ratio = |(name, time): &(&str, Duration)| match time.div_duration_f64(median) {
            speed @ 1.0.. => format!("{speed:.2}× as fast as {name}"),
            speed => format!("{:.2}× as long as {name}", speed.recip()),
        };
        let ratios: Vec<String> = self.baselines.iter().map(ratio).collect();
        let time = match self.items {
            1 => format!("{median:.1?}"),
            items => format!("{:.1} ns each", median.as_nanos() as f64 / f64::from(items)),
        };
        writeln!(
            self.contests.report,
            "| {} | {method} | {time} | {} |",
            self.job,
            ratios.join(", ")
        )
        .ok()?;
        Some(median)
    }
}

fn agree<A: PartialEq>(so_far: &mut Option<A>, answer: Option<A>, job: &str, method: &str) {
    assert!(
        so_far.is_none() || *so_far == answer,
        "{job}: {method} gives another answer"
    );
    *so_far = answer;
}
