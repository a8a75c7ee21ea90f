//! Finds out what the path of `-o` leads to.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

/// More than any system follows, so a chain that is longer has changed under way.
const MAX_LINKS: usize = 256;

pub enum Target {
    #[cfg(unix)]
    StandardOutput,
    /// A device, a pipe, or a file that this process was given open. It is written to.
    Stream(File),
    /// A regular file, or none yet, with the links to it followed. It is replaced.
    File(PathBuf),
}

impl Target {
    pub fn find(path: &Path) -> io::Result<Target> {
        let found = match fs::metadata(path) {
            Ok(found) => Some(found),
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            Err(error) => return device(path).map(Target::Stream).ok_or(error),
        };
        if let Some(found) = found {
            if let Some(stream) = own_stream(&found) {
                return stream;
            }
            if !found.is_file() {
                return File::options().write(true).open(path).map(Target::Stream);
            }
        }

        let mut path = path.to_owned();
        for _ in 0..MAX_LINKS {
            if is_descriptor(&path) {
                return append_to(&path);
            }
            if !path.is_symlink() {
                return Ok(Target::File(path));
            }
            path = path.with_file_name("").join(path.read_link()?);
        }
        Err(io::Error::other("too many levels of symbolic links"))
    }
}

/// A device of Windows, such as `NUL`, has no metadata, but can be opened.
fn device(path: &Path) -> Option<File> {
    let opened = File::options().write(true).open(path).ok();
    opened.filter(|file| !file.metadata().is_ok_and(|found| found.is_file()))
}

/// Standard output and error are used as they are, so that they keep their place in a file.
#[cfg(unix)]
fn own_stream(found: &Metadata) -> Option<io::Result<Target>> {
    use std::os::fd::{AsFd, BorrowedFd};
    use std::os::unix::fs::MetadataExt;

    let is_found = |other: Metadata| (other.dev(), other.ino()) == (found.dev(), found.ino());
    let if_found = |stream: BorrowedFd| {
        let file = File::from(stream.try_clone_to_owned().ok()?);
        file.metadata().is_ok_and(is_found).then_some(file)
    };
    if if_found(io::stdout().as_fd()).is_some() {
        return Some(Ok(Target::StandardOutput));
    }
    if let Some(stderr) = if_found(io::stderr().as_fd()) {
        return Some(Ok(Target::Stream(stderr)));
    }
    let descriptors = fs::read_dir("/dev/fd").ok()?.flatten();
    descriptors
        .map(|descriptor| descriptor.path())
        .find(|path| is_open_for_writing(path) && path.metadata().is_ok_and(is_found))
        .map(|path| append_to(&path))
}

#[cfg(not(unix))]
fn own_stream(_: &Metadata) -> Option<io::Result<Target>> {
    None
}

/// Whether the path is an entry of `/dev/fd` or of `/proc/…/fd`. Such a link names an open file,
/// and its text need not be a path.
fn is_descriptor(path: &Path) -> bool {
    let folder = path.with_file_name(".").canonicalize();
    folder.is_ok_and(|folder| {
        folder == Path::new("/dev/fd") || folder.starts_with("/proc") && folder.ends_with("fd")
    })
}

/// The mode of a descriptor's own entry says how it was opened.
fn is_open_for_writing(descriptor: &Path) -> bool {
    let entry = descriptor.symlink_metadata();
    entry.is_ok_and(|entry| !entry.permissions().readonly())
}

fn append_to(descriptor: &Path) -> io::Result<Target> {
    if !is_open_for_writing(descriptor) {
        return Err(io::Error::other("the stream is not open for writing"));
    }
    let stream = File::options().append(true).open(descriptor)?;
    Ok(Target::Stream(stream))
}
