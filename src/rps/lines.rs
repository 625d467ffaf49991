//! Throws from the standard input, one a line.

use std::fmt::Display;
use std::io::{self, BufRead, Read};

use crate::failure::Failure;

/// Far longer than any throw. It keeps an endless line from filling the memory.
const LONGEST_LINE: usize = 4096;

#[derive(Default)]
pub(super) struct Lines {
    number: usize,
}

impl Lines {
    /// The next line that is not blank, trimmed; `None` at the end of the input.
    pub(super) fn next(&mut self) -> Result<Option<String>, Failure> {
        loop {
            self.number += 1;
            let mut bytes = Vec::new();
            let mut input = io::stdin().lock().take(LONGEST_LINE as u64 + 1);
            match input.read_until(b'\n', &mut bytes).map_err(|error| self.refusal(error))? {
                0 => return Ok(None),
                1..=LONGEST_LINE => {}
                _ => return Err(self.refusal("it is too long to be a throw")),
            }
            // Windows starts a file with a byte-order mark, and in UTF-16 pads letters with zeros.
            bytes.retain(|byte| !matches!(byte, 0x00 | 0xFE | 0xFF));
            let line = String::from_utf8_lossy(&bytes);
            let line = line.trim_start_matches('\u{FEFF}').trim();
            if !line.is_empty() {
                return Ok(Some(line.into()));
            }
        }
    }

    /// Blames the line that was read last.
    pub(super) fn refusal(&self, reason: impl Display) -> Failure {
        Failure::input(format!("line {} of the input: {reason}", self.number))
    }
}
