//! Writes to where `-o` leads, and never over an input.

mod replace;

use super::Output;
use crate::failure::{Failure, Result, escaped, refuse};
use std::ffi::{OsStr, OsString};
use std::fs::{self, DirEntry, File, Metadata};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

/// Writes `text` to `path`, or to standard output if that is `-` or missing. `inputs` are the
/// operands that the text was made from. Standard input always counts as one.
pub fn write(path: Option<&OsStr>, inputs: &[OsString], text: &str, output: &mut Output) -> Result {
    let Some(path) = path.filter(|&path| path != "-").map(Path::new) else {
        return output.text(text);
    };
    let name = escaped(&path.to_string_lossy());
    let found = path.metadata();
    if let Ok(found) = &found {
        if found.is_file() && is_input(found, inputs) {
            refuse!("{name} is also an input, which would be lost; give -o another file");
        }
        if stream_to(found, io::stdout()).is_some() {
            return output.text(text);
        }
    }
    let written = match found {
        Ok(found) => match stream_to(&found, io::stderr()).or_else(|| inherited(&found)) {
            Some(mut stream) => stream.write_all(text.as_bytes()),
            None if found.is_file() => replace::replace(path, text.as_bytes()),
            None => fs::write(path, text),
        },
        Err(error) if error.kind() == ErrorKind::NotFound => {
            replace::replace(path, text.as_bytes())
        }
        Err(error) => device(path).map_or(Err(error), |mut it| it.write_all(text.as_bytes())),
    };
    written.map_err(|error| Failure::io(name, &error))
}

fn is_input(file: &Metadata, inputs: &[OsString]) -> bool {
    // A number is a size and `-` is standard input, even if a file has that name.
    let is_path =
        |word: &&OsString| *word != "-" && !word.as_encoded_bytes().iter().all(u8::is_ascii_digit);
    let mut files = inputs.iter().filter(is_path).flat_map(fs::metadata);
    files.any(|input| is_same(&input, file)) || stream_to(file, io::stdin()).is_some()
}

/// A file that the command was given open for writing, as by `3>>log`, ready to be added to.
fn inherited(file: &Metadata) -> Option<File> {
    // The mode of a descriptor's own entry says how it was opened.
    let is_writable = |it: &DirEntry| it.metadata().is_ok_and(|it| !it.permissions().readonly());
    let descriptors = fs::read_dir("/dev/fd").ok()?.flatten().filter(is_writable);
    let mut paths = descriptors.map(|entry| entry.path());
    let path = paths.find(|path| path.metadata().is_ok_and(|it| is_same(&it, file)))?;
    File::options().append(true).open(path).ok()
}

/// A device of Windows, such as `NUL`, has no metadata, but can be opened.
fn device(path: &Path) -> Option<File> {
    let opened = File::options().write(true).open(path).ok();
    opened.filter(|file| !file.metadata().is_ok_and(|found| found.is_file()))
}

/// A standard stream, if it leads to `file`. Unlike the file opened anew, it keeps its place.
#[cfg(not(windows))]
fn stream_to(file: &Metadata, stream: impl std::os::fd::AsFd) -> Option<File> {
    let stream = File::from(stream.as_fd().try_clone_to_owned().ok()?);
    is_same(&stream.metadata().ok()?, file).then_some(stream)
}

#[cfg(windows)]
fn stream_to(file: &Metadata, stream: impl std::os::windows::io::AsHandle) -> Option<File> {
    let stream = File::from(stream.as_handle().try_clone_to_owned().ok()?);
    (file.is_file() && is_same(&stream.metadata().ok()?, file)).then_some(stream)
}

#[cfg(unix)]
fn is_same(one: &Metadata, other: &Metadata) -> bool {
    use std::os::unix::fs::MetadataExt;
    (one.dev(), one.ino()) == (other.dev(), other.ino())
}

/// Stable Rust gives a file's number only on Unix. Elsewhere its length and times stand in.
#[cfg(not(unix))]
fn is_same(one: &Metadata, other: &Metadata) -> bool {
    let facts = |file: &Metadata| (file.len(), file.created().ok(), file.modified().ok());
    facts(one) == facts(other)
}
