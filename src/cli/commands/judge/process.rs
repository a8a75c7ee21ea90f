//! Runs a program once, within limits of time and output, and leaves nothing of it running.

use super::meter;
use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

/// Five times the longest right output.
pub const MAX_OUTPUT: usize = 1 << 20;
/// How much of the end of standard error is kept.
const MAX_ERRORS: usize = 1 << 12;
/// How often a program that prints nothing is looked at.
const POLL: Duration = Duration::from_millis(1);
/// The most that one look adds to the clock. A longer gap means that `judge` was suspended, and
/// then the program may have been waiting for its pipes through no fault of its own.
const LONGEST_GAP: Duration = Duration::from_millis(100);
/// How long the pipes are read after the program has ended, since a process that it has detached
/// may hold them open for ever.
const GRACE: Duration = Duration::from_millis(500);

pub enum Ending {
    Exited(ExitStatus),
    /// It used more processor time than the limit.
    OutOfTime,
    /// It was stopped by the clock, after this long.
    Overdue(Duration),
    TooMuchOutput,
}

pub struct Run {
    pub ending: Ending,
    pub clock_time: Duration,
    /// If the system tells it.
    pub processor_time: Option<Duration>,
    pub output: String,
    /// The end of standard error.
    pub errors: String,
}

enum Chunk {
    Output(Vec<u8>),
    Errors(Vec<u8>),
}

/// Starts the program and kills it at once, to learn the system's reason if it cannot start.
pub fn probe(words: &[OsString]) -> io::Result<()> {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).stdin(Stdio::piped());
    command.stdout(Stdio::null()).stderr(Stdio::null());
    Running::start(command).map(drop)
}

/// `words` are the program and its arguments.
pub fn run(words: &[OsString], input: String, limit: Duration) -> io::Result<Run> {
    let (stdin, mut feed) = io::pipe()?;
    let (output, stdout) = io::pipe()?;
    let (errors, stderr) = io::pipe()?;
    let (sender, chunks) = mpsc::sync_channel(16);
    forward(output, Chunk::Output, sender.clone())?;
    forward(errors, Chunk::Errors, sender)?;

    let mut command = meter::command(words, limit);
    command.stdin(stdin).stdout(stdout).stderr(stderr);
    let mut running = Running::start(command)?;
    // A program need not read its input, so this write may wait until it ends, and then fail.
    thread::Builder::new().spawn(move || feed.write_all(input.as_bytes()))?;

    let (mut output, mut errors) = (Vec::new(), Vec::new());
    let mut keep = |chunk: Chunk| {
        match chunk {
            Chunk::Output(bytes) => output.extend(bytes),
            Chunk::Errors(bytes) => errors.extend(bytes),
        }
        errors.drain(..errors.len().saturating_sub(MAX_ERRORS));
        output.len() <= MAX_OUTPUT
    };
    let mut has_room = true;
    let (mut clock_time, patience) = (Duration::ZERO, limit * meter::PATIENCE);
    let status = loop {
        let looked = Instant::now();
        match chunks.recv_timeout(POLL) {
            Ok(chunk) => has_room = keep(chunk),
            Err(RecvTimeoutError::Disconnected) => thread::sleep(POLL),
            Err(RecvTimeoutError::Timeout) => {}
        }
        let status = running.program.try_wait()?;
        clock_time += looked.elapsed().min(LONGEST_GAP);
        if status.is_some() || !has_room || clock_time > patience {
            break status;
        }
    };
    drop(running);

    let stopped = Instant::now();
    while has_room
        && let Some(left) = GRACE.checked_sub(stopped.elapsed())
        && let Ok(chunk) = chunks.recv_timeout(left)
    {
        has_room = keep(chunk);
    }
    let mut errors = String::from_utf8_lossy(&errors).into();
    let processor_time = meter::take_time(&mut errors);
    let ending = match status {
        _ if !has_room => Ending::TooMuchOutput,
        _ if processor_time > Some(limit) => Ending::OutOfTime,
        Some(status) => Ending::Exited(meter::status_of_program(status)),
        None => Ending::Overdue(patience),
    };
    Ok(Run {
        ending,
        clock_time,
        processor_time,
        output: String::from_utf8_lossy(&output).into(),
        errors,
    })
}

/// Sends on what comes out of a pipe, until it is closed or nobody listens.
fn forward(
    mut pipe: io::PipeReader,
    chunk: fn(Vec<u8>) -> Chunk,
    sender: SyncSender<Chunk>,
) -> io::Result<()> {
    thread::Builder::new().spawn(move || {
        let mut buffer = [0; 1 << 14];
        while let Ok(len @ 1..) = pipe.read(&mut buffer)
            && sender.send(chunk(buffer[..len].to_vec())).is_ok()
        {}
    })?;
    Ok(())
}

/// A program that is killed when this is dropped, with all that it has started.
struct Running {
    program: Child,
    /// A shell that kills the program's process group once its own input is closed. So the group
    /// ends even if queentab is interrupted or killed, and cannot clean up.
    watchdog: Option<Child>,
}

impl Running {
    #[cfg(unix)]
    fn start(mut command: Command) -> io::Result<Running> {
        use std::os::unix::process::CommandExt;
        let program = command.process_group(0).spawn()?;
        let mut shell = Command::new("/bin/sh");
        shell.arg("-c").process_group(0);
        shell.arg(format!("read line; kill -s KILL -- -{}", program.id()));
        shell.stdin(Stdio::piped());
        let watchdog = shell.stdout(Stdio::null()).stderr(Stdio::null()).spawn();
        let watchdog = watchdog.ok();
        Ok(Running { program, watchdog })
    }

    /// Without process groups, Ctrl-C reaches the program too, so it needs no watchdog.
    #[cfg(not(unix))]
    fn start(mut command: Command) -> io::Result<Running> {
        let (program, watchdog) = (command.spawn()?, None);
        Ok(Running { program, watchdog })
    }
}

impl Drop for Running {
    /// These calls fail only where there is nothing left to kill.
    fn drop(&mut self) {
        if let Some(watchdog) = &mut self.watchdog {
            // Waiting closes its input first.
            let _ = watchdog.wait();
        } else if cfg!(windows) && matches!(self.program.try_wait(), Ok(None)) {
            let tree = ["/F", "/T", "/PID", &self.program.id().to_string()];
            let mut taskkill = Command::new("taskkill");
            let _ = taskkill.args(tree).stdin(Stdio::null()).output();
        }
        let _ = self.program.kill().and_then(|()| self.program.wait());
    }
}
