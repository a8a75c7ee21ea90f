//! What the command says on standard error: why it stops early, and notes.

use std::collections::TryReserveError;
use std::fmt::{self, Display};
use std::io::{self, Write};
use std::process::ExitCode;
use std::rc::Rc;

pub type Result<T = (), E = Failure> = std::result::Result<T, E>;

/// Returns a [`Failure::Refused`]. It takes the arguments of `format!`.
macro_rules! refuse {
    ($($cause:tt)+) => {
        return Err($crate::failure::Failure::Refused(format!($($cause)+)))
    };
}
pub(crate) use refuse;

#[derive(Debug, PartialEq, Eq)]
pub enum Failure {
    /// No more output is wanted: the limit is reached, or the reader closed the pipe. Status 0.
    Enough,
    /// The request is good, but could not be carried out. Status 1.
    Unable(String),
    /// An answer was marked wrong, and the output says why. Status 1.
    Wrong,
    /// Bad usage or bad input. Status 2.
    Refused(String),
}

impl Failure {
    pub fn io(place: impl Display, error: &io::Error) -> Failure {
        Failure::Unable(format!("{place}: {error}"))
    }

    /// Adds `hint` to the end of a refusal.
    pub fn with_hint(self, hint: Option<impl Display>) -> Failure {
        match (self, hint) {
            (Failure::Refused(cause), Some(hint)) => Failure::Refused(format!("{cause}{hint}")),
            (other, _) => other,
        }
    }

    pub fn report(self) -> ExitCode {
        let (status, message) = match self {
            Failure::Enough => return ExitCode::SUCCESS,
            Failure::Wrong => return ExitCode::FAILURE,
            Failure::Unable(message) => (1, message),
            Failure::Refused(message) => (2, message),
        };
        // If this fails too, the status is all that is left to tell.
        let _ = writeln!(io::stderr(), "queentab: {message}");
        ExitCode::from(status)
    }
}

impl From<queentab::Error> for Failure {
    fn from(error: queentab::Error) -> Failure {
        Failure::Refused(error.to_string())
    }
}

impl From<TryReserveError> for Failure {
    fn from(_: TryReserveError) -> Failure {
        Failure::Unable("out of memory for the table of boards or placements".into())
    }
}

/// A line of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub file: Rc<str>,
    pub line: u64,
}

impl Place {
    pub fn first_line(file: &str) -> Place {
        let file = file.into();
        Place { file, line: 1 }
    }

    /// Turns the cause of an error into a refusal of the input here.
    pub fn locate<T>(&self, result: Result<T, impl Display>) -> Result<T> {
        result.or_else(|cause| self.refuse(cause))
    }

    /// The place and the cause that a refusal of this file names.
    pub fn of_refusal<'a>(&self, refusal: &'a str) -> (Place, &'a str) {
        let (at, cause) = refusal[self.file.len()..]
            .split_once(": ")
            .unwrap_or_default();
        let line = at.trim_start_matches(':').parse().unwrap_or(self.line);
        (
            Place {
                line,
                ..self.clone()
            },
            cause,
        )
    }

    /// Refuses the input here.
    pub fn refuse<T>(&self, cause: impl Display) -> Result<T> {
        Err(Failure::Refused(format!("{self}: {cause}")))
    }
}

impl Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)
    }
}

/// Prints `queentab: FILE:LINE: note: …`, or the same without a place. The output so far should
/// be flushed first.
pub fn note(place: Option<&Place>, text: impl Display) {
    let place = place.map_or(String::new(), |place| format!("{place}: "));
    let line = format!("queentab: {place}note: {text}\n");
    // A note that cannot be printed is no reason to stop. Unit tests read too much to show theirs.
    let _ = cfg!(test) || io::stderr().write_all(line.as_bytes()).is_ok();
}

/// A user's text for an error: in quotes, cut short, and safe for a terminal.
pub fn quoted(text: &str) -> String {
    let cut = text.char_indices().nth(32).map_or(text.len(), |(at, _)| at);
    let more = if cut < text.len() { "…" } else { "" };
    format!("'{}{more}'", escaped(&text[..cut]))
}

/// The text with escapes for what is not printable.
pub fn escaped(text: &str) -> String {
    let escape = |symbol: char| match symbol {
        '\\' | '\'' | '"' => symbol.to_string(),
        _ => symbol.escape_debug().to_string(),
    };
    text.chars().map(escape).collect()
}

/// "1 row", "2 rows".
pub fn counted(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}
