//! Limits and measures a program's processor time, so that a busy machine changes no verdict.
//!
//! The standard library can do neither, so on Unix a shell runs the program. Other systems have
//! only the clock.

use std::ffi::OsString;
use std::process::{Command, ExitStatus};
use std::time::Duration;

/// A program is stopped when the clock shows this many times its limit.
pub const PATIENCE: u32 = if cfg!(unix) { 5 } else { 1 };

/// The system enforces `ulimit` even while `judge` is suspended. The shell's own standard error is
/// thrown away, since it would remark on a crash. `exec` runs a real program, never a builtin.
const SCRIPT: &str = r#"
    exec 9>&2 2>/dev/null
    ulimit -t "$1"
    shift
    (exec "$@" 2>&9 9>&-)
    status=$?
    { printf '\0times\n'; times; } >&9
    exit $status
"#;

/// `words` are the program and its arguments.
pub fn command(words: &[OsString], limit: Duration) -> Command {
    let mut command = Command::new(if cfg!(unix) {
        "/bin/sh".as_ref()
    } else {
        &*words[0]
    });
    if cfg!(unix) {
        // On a busy machine `ulimit` counts more than `times` does, so it gets twice the limit and
        // `times` gives the verdict. The cap keeps the system's nanoseconds from overflowing.
        let seconds = (2.0 * limit.as_secs_f64()).ceil().clamp(1.0, 1e9);
        command
            .args(["-c", SCRIPT, "sh", &seconds.to_string()])
            .arg(&words[0]);
    }
    command.args(&words[1..]);
    command
}

/// Cuts the shell's report off the end of standard error. Its second line is the program's time in
/// its own code and in the system's, as in `0m1.250s 0m0.010s`.
pub fn take_time(errors: &mut String) -> Option<Duration> {
    let report = errors.split_off(errors.rfind("\0times\n")?);
    let time = |word: &str| {
        let (minutes, seconds) = word.strip_suffix('s')?.split_once('m')?;
        // Bash writes the decimal mark of the user's language.
        let seconds: f64 = seconds.replace(',', ".").parse().ok()?;
        Duration::try_from_secs_f64(60.0 * minutes.parse::<f64>().ok()? + seconds).ok()
    };
    let (user, system) = report.lines().nth(2)?.split_once(' ')?;
    time(user)?.checked_add(time(system)?)
}

/// When a signal kills the program, the shell exits with 128 plus the signal's number.
pub fn status_of_program(status: ExitStatus) -> ExitStatus {
    #[cfg(unix)]
    if let Some(code @ 129..160) = status.code() {
        return std::os::unix::process::ExitStatusExt::from_raw(code - 128);
    }
    status
}
