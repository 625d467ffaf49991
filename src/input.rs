//! Reading the files that users name.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::failure::Failure;

const LARGEST_FILE: usize = 5 << 20;

/// Reads a file of at most 5 MB, or stdin for `-`.
pub(crate) fn bytes(path: &Path) -> Result<Vec<u8>, Failure> {
    let unreadable = |error| Failure::input(format!("cannot read {}: {error}", name(path)));
    let source: Box<dyn Read> = if is_stdin(path) {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path).map_err(unreadable)?)
    };
    let mut bytes = Vec::new();
    source.take(LARGEST_FILE as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.len() > LARGEST_FILE {
        return Err(Failure::input(format!("{} is over the limit of 5 MB", name(path))));
    }
    Ok(bytes)
}

/// As [`bytes`], decoded from whichever encoding it was saved in.
pub(crate) fn text(path: &Path) -> Result<String, Failure> {
    Ok(engine::text::decode(&bytes(path)?).into_owned())
}

/// What to call the file in a message.
pub(crate) fn name(path: &Path) -> String {
    if is_stdin(path) { "the standard input".into() } else { path.display().to_string() }
}

fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}
