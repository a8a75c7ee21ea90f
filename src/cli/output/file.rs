//! Writes to where `-o` leads. A file is whole or untouched, and no log or input is replaced.

use super::Output;
use crate::failure::{Failure, Result, escaped, refuse};
use std::ffi::{OsStr, OsString};
use std::fs::{self, File, Metadata};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, ErrorKind, Write};
#[cfg(not(windows))]
use std::os::fd::AsFd as Stream;
#[cfg(windows)]
use std::os::windows::io::AsHandle as Stream;
use std::path::{Path, PathBuf};

/// How the name of a draft begins: a file or folder that gets its real name once it is whole.
pub const DRAFT: &str = ".queentab-";

/// Writes `text` to `path`, or to standard output if that is `-` or missing. `inputs` are the
/// operands that the text was made from. Standard input always counts as one.
pub fn write(path: Option<&OsStr>, inputs: &[OsString], text: &str, output: &mut Output) -> Result {
    let Some(path) = path.filter(|&path| path != "-").map(Path::new) else {
        return output.text(text);
    };
    let name = escaped(&path.to_string_lossy());
    let written = match path.metadata() {
        Ok(old) if old.is_file() && is_input(&old, inputs) => {
            refuse!("{name} is also an input, which would be lost; give -o another file")
        }
        Ok(old) if leads_to(io::stdout(), &old) => return output.text(text),
        Ok(old) if leads_to(io::stderr(), &old) => io::stderr().write_all(text.as_bytes()),
        Ok(old) if old.is_file() => replace(path, Some(&old), text),
        Err(error) if error.kind() == ErrorKind::NotFound => replace(path, None, text),
        // A pipe or a device. For anything else, the attempt gives the error.
        _ => append(path, text),
    };
    written.map_err(|error| Failure::io(name, &error))
}

/// A random name, so that neither a run beside this one nor a stale draft is in the way.
pub fn draft_beside(path: &Path) -> PathBuf {
    path.with_file_name(format!("{DRAFT}{:x}.tmp", RandomState::new().hash_one(())))
}

fn append(path: &Path, text: &str) -> io::Result<()> {
    let mut file = File::options().append(true).open(path)?;
    file.write_all(text.as_bytes())
}

fn replace(path: &Path, old: Option<&Metadata>, text: &str) -> io::Result<()> {
    // A name such as /dev/fd/3 stands for a log that the shell has opened.
    let folder = path.with_file_name(".").canonicalize()?;
    if fs::canonicalize("/dev/fd").is_ok_and(|open_files| open_files == folder) {
        return append(path, text);
    }
    // The file behind a link is replaced, not the link. `write` has ruled out a loop.
    if let Ok(target) = path.read_link() {
        return replace(&folder.join(target), old, text);
    }
    if let Some(old) = old {
        if old.len() == text.len() as u64 && fs::read(path).is_ok_and(|it| it == text.as_bytes()) {
            return Ok(());
        }
        // A rename asks only for the right to write to the folder, and root may open any file.
        if old.permissions().readonly() {
            return Err(io::Error::other("the file is read-only"));
        }
        File::options().write(true).open(path)?;
    }
    let draft = draft_beside(path);
    let written = fill(File::create_new(&draft)?, old, text);
    let renamed = written.and_then(|()| fs::rename(&draft, path));
    renamed.inspect_err(|_| drop(fs::remove_file(&draft)))
}

fn fill(mut draft: File, old: Option<&Metadata>, text: &str) -> io::Result<()> {
    // Some file systems, such as FAT and shares, have no modes or cannot sync.
    let if_offered = |error: io::Error| match error.kind() {
        ErrorKind::Unsupported | ErrorKind::InvalidInput | ErrorKind::PermissionDenied => Ok(()),
        _ => Err(error),
    };
    if let Some(old) = old {
        #[cfg(unix)]
        {
            // Only root may set the owner, and others only a group of their own.
            use std::os::unix::fs::{MetadataExt, fchown};
            let _ = fchown(&draft, None, Some(old.gid()));
            let _ = fchown(&draft, Some(old.uid()), None);
        }
        (draft.set_permissions(old.permissions())).or_else(if_offered)?;
    }
    draft.write_all(text.as_bytes())?;
    draft.sync_all().or_else(if_offered)
}

fn is_input(file: &Metadata, inputs: &[OsString]) -> bool {
    // A number is a size and `-` is standard input, even if a file has that name.
    let is_path =
        |word: &&OsString| *word != "-" && !word.as_encoded_bytes().iter().all(u8::is_ascii_digit);
    let mut files = inputs.iter().filter(is_path).flat_map(fs::metadata);
    files.any(|input| is_same(&input, file)) || leads_to(io::stdin(), file)
}

fn leads_to(stream: impl Stream, file: &Metadata) -> bool {
    #[cfg(not(windows))]
    let stream = stream.as_fd().try_clone_to_owned();
    #[cfg(windows)]
    let stream = stream.as_handle().try_clone_to_owned();
    let found = stream.and_then(|stream| File::from(stream).metadata());
    found.is_ok_and(|found| is_same(&found, file))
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
    one.is_file() && facts(one) == facts(other)
}
