//! Results on stdout and remarks on stderr.
//!
//! Users' text can never steer the terminal, and colour follows the terminal and `NO_COLOR`.

use std::fmt::Display;
use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use engine::text::{printable, steers};
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use crate::failure::Failure;

pub(crate) const STRONG: Style = Style::new().bold();

/// Prints a line of the result, like `println!`, and returns a `Result` for `?`.
macro_rules! say {
    ($($format:tt)*) => {
        $crate::output::styled(anstyle::Style::new(), format_args!($($format)*))
    };
}

/// Prints a line of the result in a style.
pub(crate) fn styled(style: Style, line: impl Display) -> Result<(), Failure> {
    let line = format!("{style}{}{style:#}\n", printable(&line.to_string()));
    anstream::stdout().write_all(line.as_bytes()).map_err(Failure::writing)
}

/// Prints one JSON document.
pub(crate) fn json(document: &impl Serialize) -> Result<(), Failure> {
    let mut stdout = io::BufWriter::new(io::stdout().lock());
    (document.serialize(&mut serde_json::Serializer::with_formatter(&mut stdout, Escaping)))
        .map_err(|error| Failure::writing(error.into()))?;
    stdout.write_all(b"\n").and_then(|()| stdout.flush()).map_err(Failure::writing)
}

/// Escapes the characters that JSON allows raw and a terminal would act on.
struct Escaping;

impl serde_json::ser::Formatter for Escaping {
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        to: &mut W,
        text: &str,
    ) -> io::Result<()> {
        if !text.contains(steers) {
            return to.write_all(text.as_bytes());
        }
        text.chars().try_for_each(|letter| match steers(letter) {
            true => write!(to, "\\u{:04x}", u32::from(letter)),
            false => write!(to, "{letter}"),
        })
    }
}

/// Prints the contents of a file, byte for byte.
pub(crate) fn bytes(contents: &[u8]) -> Result<(), Failure> {
    let mut stdout = io::stdout().lock();
    stdout.write_all(contents).and_then(|()| stdout.flush()).map_err(Failure::writing)
}

pub(crate) fn note(message: impl Display) {
    remark(AnsiColor::Cyan, "note", message);
}

pub(crate) fn warning(message: impl Display) {
    remark(AnsiColor::Yellow, "warning", message);
}

pub(crate) fn error(message: impl Display) {
    remark(AnsiColor::Red, "error", message);
}

fn remark(colour: AnsiColor, label: &str, message: impl Display) {
    let style = colour.on_default().bold();
    // Indented, a later line cannot pass for a remark of its own.
    let message = printable(&message.to_string()).replace('\n', "\n  ");
    // With stderr gone there is nobody left to tell.
    _ = writeln!(anstream::stderr(), "{style}{label}:{style:#} {message}");
}

/// A progress bar on stderr, drawn only on a terminal and cleared when it is dropped.
pub(crate) fn progress(steps: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {percent:>3}%  {eta} left");
    ProgressBar::new(steps).with_style(style.expect("the template is valid"))
}
