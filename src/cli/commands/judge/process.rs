//! Runs a program once, within limits of time and output, and leaves nothing of it running.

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
/// How long its pipes are read after its end. A process that it has detached may hold them open.
const GRACE: Duration = Duration::from_millis(500);

pub enum Ending {
    Exited(ExitStatus),
    OutOfTime,
    TooMuchOutput,
}

pub struct Run {
    pub ending: Ending,
    pub time: Duration,
    pub output: String,
    /// The end of standard error.
    pub errors: String,
}

enum Chunk {
    Output(Vec<u8>),
    Errors(Vec<u8>),
}

/// `words` are the program and its arguments.
pub fn run(words: &[OsString], input: String, limit: Duration) -> io::Result<Run> {
    let (stdin, mut feed) = io::pipe()?;
    let (output, stdout) = io::pipe()?;
    let (errors, stderr) = io::pipe()?;
    let (sender, chunks) = mpsc::sync_channel(16);
    forward(output, Chunk::Output, sender.clone())?;
    forward(errors, Chunk::Errors, sender)?;

    let mut command = Command::new(&words[0]);
    command.args(&words[1..]);
    command.stdin(stdin).stdout(stdout).stderr(stderr);
    let mut running = Running::start(command)?;
    let started = Instant::now();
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
    let ending = loop {
        match chunks.recv_timeout(POLL) {
            Ok(chunk) => has_room = keep(chunk),
            Err(RecvTimeoutError::Disconnected) => thread::sleep(POLL),
            Err(RecvTimeoutError::Timeout) => {}
        }
        if let Some(status) = running.program.try_wait()? {
            break Ending::Exited(status);
        } else if !has_room || started.elapsed() > limit {
            break Ending::OutOfTime;
        }
    };
    let time = started.elapsed();
    drop(running);

    let stopped = Instant::now();
    while has_room
        && let Some(left) = GRACE.checked_sub(stopped.elapsed())
        && let Ok(chunk) = chunks.recv_timeout(left)
    {
        has_room = keep(chunk);
    }
    let ending = Some(ending).filter(|_| has_room);
    Ok(Run {
        ending: ending.unwrap_or(Ending::TooMuchOutput),
        time,
        output: String::from_utf8_lossy(&output).into(),
        errors: String::from_utf8_lossy(&errors).into(),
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

    /// Here Ctrl-C reaches the program by itself.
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
