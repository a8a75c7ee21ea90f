//! The progress bar: on standard error, only on a terminal, and only after a second.

use std::cell::Cell;
use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

const DELAY: Duration = Duration::from_secs(1);
const REDRAW: Duration = Duration::from_millis(100);
const WIDTH: usize = 30;
/// The bar with its figures. Spaces erase it, which works on every terminal.
const LINE: usize = WIDTH + 25;

pub struct Bar {
    on_terminal: bool,
    started: Cell<Instant>,
    drawn: Cell<Option<Instant>>,
}

impl Bar {
    pub fn new() -> Bar {
        Bar {
            on_terminal: io::stderr().is_terminal(),
            started: Cell::new(Instant::now()),
            drawn: Cell::new(None),
        }
    }

    /// Begins a new piece of work.
    pub fn restart(&self) -> Progress<'_> {
        self.erase();
        self.started.set(Instant::now());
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

    /// Draws what `line` makes of the time so far, if a drawing is due.
    fn update(&self, line: impl FnOnce(Duration) -> String) {
        if !self.on_terminal || self.drawn.get().is_some_and(|at| at.elapsed() < REDRAW) {
            return;
        }
        let elapsed = self.started.get().elapsed();
        if elapsed >= DELAY {
            self.drawn.set(Some(Instant::now()));
            draw(&line(elapsed));
        }
    }

    pub fn erase(&self) {
        if self.drawn.take().is_some() {
            draw("");
        }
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

    /// Shows that the share `done`, from 0 to 1, of this work is behind.
    pub fn show(self, done: f64) {
        match self.at(done) {
            done if done > 0.0 => self.bar.update(|elapsed| filling(done.min(1.0), elapsed)),
            _ => self.pulse(),
        }
    }

    /// Shows that work goes on, and for how long, where no share of it is known.
    pub fn pulse(self) {
        self.bar.update(pulsing);
    }

    /// Pulses while `work` runs, for a call that reports nothing until it returns.
    pub fn pulse_during<T: Send>(self, work: impl Fn() -> T + Sync) -> T {
        if !self.bar.on_terminal {
            return work();
        }
        thread::scope(|scope| {
            let (sender, receiver) = mpsc::channel();
            let work = &work;
            let _ = thread::Builder::new().spawn_scoped(scope, move || sender.send(work()));
            loop {
                match receiver.recv_timeout(REDRAW) {
                    Ok(result) => return result,
                    Err(RecvTimeoutError::Timeout) => self.pulse(),
                    // The thread could not start.
                    Err(RecvTimeoutError::Disconnected) => return work(),
                }
            }
        })
    }

    fn at(self, share: f64) -> f64 {
        self.from + share * (self.to - self.from)
    }
}

impl Drop for Bar {
    fn drop(&mut self) {
        self.erase();
    }
}

fn draw(line: &str) {
    // A bar that cannot be drawn is no reason to stop the work.
    let _ = io::stderr().write_all(format!("\r{line:LINE$}\r").as_bytes());
}

fn filling(done: f64, elapsed: Duration) -> String {
    let left = span((elapsed.as_secs_f64() * (1.0 - done) / done).ceil() as u64);
    let filled = "#".repeat((done * WIDTH as f64) as usize);
    format!(
        "[{filled:-<WIDTH$}] {:3}% {left} left",
        (100.0 * done) as u32
    )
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
    assert_eq!(
        filling(0.25, Duration::from_secs(30)),
        "[#######-----------------------]  25% 1 min 30 s left"
    );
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
