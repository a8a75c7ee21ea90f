//! Replaces a regular file whole, or not at all.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

/// Writes a draft beside the old file and then renames it.
pub fn replace(path: &Path, text: &[u8]) -> io::Result<()> {
    // The file behind a link is replaced, not the link. The caller has ruled out a loop.
    if let Ok(target) = path.read_link() {
        return replace(&path.with_file_name("").join(target), text);
    }
    let old = fs::metadata(path).ok();
    if let Some(old) = &old {
        if old.len() == text.len() as u64 && fs::read(path).is_ok_and(|old| old == text) {
            return Ok(());
        }
        refuse_read_only(path, old)?;
    }
    let (draft, file) = new_draft(path)?;
    fill(file, old.as_ref(), text)
        .and_then(|()| fs::rename(&draft, path))
        .inspect_err(|_| {
            // The first error is the one to report.
            let _ = fs::remove_file(&draft);
        })
}

/// A rename would replace a read-only file, since it needs only the right to write to the folder.
/// The mode is read too, since root may open any file.
fn refuse_read_only(path: &Path, old: &Metadata) -> io::Result<()> {
    let denied = |error: io::Error| error.kind() == ErrorKind::PermissionDenied;
    if old.permissions().readonly() || File::options().write(true).open(path).is_err_and(denied) {
        let cause = "the file is read-only";
        return Err(io::Error::new(ErrorKind::PermissionDenied, cause));
    }
    Ok(())
}

/// A name that is taken is passed over: its file may be stale, or another machine's on a share.
fn new_draft(path: &Path) -> io::Result<(PathBuf, File)> {
    let process = std::process::id();
    for attempt in 0..u16::MAX {
        let draft = path.with_file_name(format!(".queentab-{process}-{attempt}.tmp"));
        match File::create_new(&draft) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            created => return Ok((draft, created?)),
        }
    }
    Err(io::Error::other("no name is free for a temporary file"))
}

fn fill(mut file: File, old: Option<&Metadata>, text: &[u8]) -> io::Result<()> {
    if let Some(old) = old {
        #[cfg(unix)]
        {
            // Only root may set the owner, and others only a group of their own.
            use std::os::unix::fs::{MetadataExt, fchown};
            let _ = fchown(&file, None, Some(old.gid()));
            let _ = fchown(&file, Some(old.uid()), None);
        }
        match file.set_permissions(old.permissions()) {
            // This is how FAT and some shares say that they have no modes.
            Err(error) if error.kind() == ErrorKind::PermissionDenied => {}
            set => if_supported(set)?,
        }
    }
    file.write_all(text)?;
    if_supported(file.sync_all())
}

/// Forgives a file system that does not offer the call.
fn if_supported(result: io::Result<()>) -> io::Result<()> {
    // The codes for "not supported" that may have no `ErrorKind`.
    let codes: &[i32] = match std::env::consts::OS {
        "linux" | "android" => &[95, 524],
        "windows" => &[1, 50],
        _ => &[45],
    };
    result.or_else(|error| match (error.kind(), error.raw_os_error()) {
        (ErrorKind::Unsupported | ErrorKind::InvalidInput, _) => Ok(()),
        (_, Some(code)) if codes.contains(&code) => Ok(()),
        _ => Err(error),
    })
}
