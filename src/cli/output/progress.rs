//! The progress bar: on standard error, only on a terminal, and only after a second.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

const DELAY: Duration = Duration::from_secs(1);
const REDRAW: Duration = Duration::from_millis(100);
const WIDTH: usize = 30;
/// The length of the bar with its figures. Spaces erase it, which works on every terminal.
const LINE: usize = WIDTH + 31;

pub struct Bar {
    on_terminal: bool,
    state: Mutex<State>,
}

struct State {
    started: Instant,
    /// The first share that was reported, and when. The pace is measured from there, since the
    /// time before it went to setting up.
    first_share: Option<(f64, Instant)>,
    report: Report,
    drawn: Option<Instant>,
    /// When the line was last cleared for other output.
    erased: Instant,
}

/// The latest news of the work.
#[derive(Clone, Copy)]
enum Report {
    Busy,
    Done(f64),
    GivingUp { share: f64, since: Instant },
}

impl Bar {
    pub fn new() -> Bar {
        Bar {
            on_terminal: io::stderr().is_terminal(),
            state: Mutex::new(State::new()),
        }
    }

    /// Begins a new piece of work.
    pub fn restart(&self) -> Progress<'_> {
        self.erase();
        *self.state() = State::new();
        self.whole()
    }

    /// The work that is under way.
    pub fn whole(&self) -> Progress<'_> {
        Progress {
            bar: self,
            from: 0.0,
            to: 1.0,
        }
    }

    pub fn erase(&self) {
        if self.on_terminal {
            let mut state = self.state();
            state.erased = Instant::now();
            if state.drawn.take().is_some() {
                draw("");
            }
        }
    }

    fn report(&self, report: Report) {
        if self.on_terminal {
            let mut state = self.state();
            if let (Report::Done(share), None) = (report, state.first_share)
                && share > 0.0
            {
                state.first_share = Some((share, Instant::now()));
            }
            state.report = report;
            state.draw_unless_too_soon();
        }
    }

    /// Redraws from another thread, unless output is about to be written. A write that waits, as
    /// for a pager, holds the lock of standard output, and so keeps the bar off the pager's screen.
    fn tick(&self) {
        let _no_write = io::stdout().lock();
        let mut state = self.state();
        if state.erased.elapsed() >= REDRAW {
            state.draw_unless_too_soon();
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Bar {
    fn drop(&mut self) {
        self.erase();
    }
}

impl State {
    fn new() -> State {
        let now = Instant::now();
        State {
            started: now,
            first_share: None,
            report: Report::Busy,
            drawn: None,
            erased: now,
        }
    }

    fn draw_unless_too_soon(&mut self) {
        let now = Instant::now();
        if now - self.started < DELAY || self.drawn.is_some_and(|at| now - at < REDRAW) {
            return;
        }
        self.drawn = Some(now);
        draw(&match (self.report, self.first_share) {
            (Report::Done(share), Some((first, since))) if share > first => {
                let left = time_left((share - first) / (1.0 - first), now - since);
                format!("{} {left} left", filled(share))
            }
            (Report::GivingUp { share, since }, _) if share > 0.0 => {
                let left = time_left(share, now - since);
                format!("{} gives up in {left}", filled(share))
            }
            _ => pulsing(now - self.started),
        });
    }
}

/// The stretch of the bar that some work fills.
#[derive(Clone, Copy)]
pub struct Progress<'a> {
    bar: &'a Bar,
    from: f64,
    to: f64,
}

impl<'a> Progress<'a> {
    /// The stretch for the part of this work between two shares from 0 to 1.
    pub fn between(self, from: f64, to: f64) -> Progress<'a> {
        Progress {
            from: self.at(from),
            to: self.at(to),
            ..self
        }
    }

    /// No stretch at all, for work that only prepares this work.
    pub fn paused(self) -> Progress<'a> {
        self.between(0.0, 0.0)
    }

    /// The whole bar, empty again, for work whose pace has nothing to do with that so far.
    pub fn next_stage(self) -> Progress<'a> {
        self.bar.state().first_share = None;
        self.pulse();
        self.bar.whole()
    }

    /// Shows that the share `done`, from 0 to 1, of this work is behind.
    pub fn show(self, done: f64) {
        self.bar.report(Report::Done(self.at(done).min(1.0)));
    }

    /// Shows what share of its tries a search has used `since` its last find, once that is long ago.
    pub fn show_giving_up(self, share: f64, since: Instant) {
        if self.bar.on_terminal && since.elapsed() >= DELAY {
            self.bar.report(Report::GivingUp { share, since });
        }
    }

    /// Shows that work goes on, and for how long, where no share of it is known.
    pub fn pulse(self) {
        self.bar.report(Report::Busy);
    }

    /// Keeps the bar alive while `work` runs, however seldom that reports. It must not wait for input.
    pub fn pulse_during<T>(self, work: impl FnOnce() -> T) -> T {
        if !self.bar.on_terminal {
            return work();
        }
        thread::scope(|scope| {
            let (_running, ended) = mpsc::channel::<()>();
            // If the thread cannot start, the bar still moves with each report.
            let _ = thread::Builder::new().spawn_scoped(scope, move || {
                while ended.recv_timeout(REDRAW) == Err(RecvTimeoutError::Timeout) {
                    self.bar.tick();
                }
            });
            work()
        })
    }

    fn at(self, share: f64) -> f64 {
        self.from + share * (self.to - self.from)
    }
}

fn draw(line: &str) {
    // A bar that cannot be drawn is no reason to stop the work.
    let _ = io::stderr().write_all(format!("\r{line:LINE$}\r").as_bytes());
}

fn filled(share: f64) -> String {
    let filled = "#".repeat((share * WIDTH as f64) as usize);
    format!("[{filled:-<WIDTH$}] {:3}%", (100.0 * share) as u32)
}

fn time_left(done: f64, elapsed: Duration) -> String {
    span((elapsed.as_secs_f64() * (1.0 - done) / done).ceil() as u64)
}

/// A marker that goes to and fro, a step for each drawing.
fn pulsing(elapsed: Duration) -> String {
    const MARKER: &str = "<=>";
    let room = WIDTH - MARKER.len();
    let steps = elapsed.saturating_sub(DELAY).div_duration_f64(REDRAW) as usize;
    let marked = "-".repeat(room - room.abs_diff(steps % (2 * room))) + MARKER;
    format!("[{marked:-<WIDTH$}] {} so far", span(elapsed.as_secs()))
}

fn span(seconds: u64) -> String {
    match seconds {
        0..60 => format!("{seconds} s"),
        60..3600 => format!("{} min {} s", seconds / 60, seconds % 60),
        3600..360_000 => format!("{} h {} min", seconds / 3600, seconds / 60 % 60),
        _ => "over 100 h".into(),
    }
}

#[test]
fn the_time_left_follows_from_the_pace_so_far() {
    assert_eq!(filled(0.25), "[#######-----------------------]  25%");
    assert_eq!(time_left(0.25, Duration::from_secs(30)), "1 min 30 s");
}

#[test]
fn a_pulse_turns_at_the_end_and_gives_the_time_so_far() {
    assert_eq!(
        [1250, 3750, 3850].map(|millis| pulsing(Duration::from_millis(millis))),
        [
            "[--<=>-------------------------] 1 s so far",
            "[---------------------------<=>] 3 s so far",
            "[--------------------------<=>-] 3 s so far",
        ]
    );
}
