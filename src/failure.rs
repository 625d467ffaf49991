//! How a command ends when it cannot do its job.

use std::fmt::Display;
use std::io;
use std::process::ExitCode;

use crate::output;

/// Why a command stopped. `?` turns any error into [`Failure::Input`].
#[derive(Debug)]
pub(crate) enum Failure {
    /// The user can mend it: exit 2.
    Input(String),
    /// The machine let us down: exit 1.
    System(String),
    /// Whoever read the output has had enough, as `head` does: exit 0.
    OutputClosed,
}

impl Failure {
    /// Bad input. The message names the cause, the place and the fix.
    pub(crate) fn input(message: impl Display) -> Self {
        Self::Input(message.to_string())
    }

    pub(crate) fn system(message: impl Display) -> Self {
        Self::System(message.to_string())
    }

    pub(crate) fn writing(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::OutputClosed,
            _ => Self::system(format!("cannot write the output: {error}")),
        }
    }

    pub(crate) fn report(self) -> ExitCode {
        let (code, message) = match self {
            Self::Input(message) => (2, message),
            Self::System(message) => (1, message),
            Self::OutputClosed => return ExitCode::SUCCESS,
        };
        output::error(message);
        ExitCode::from(code)
    }
}

impl<E: std::error::Error> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::input(error)
    }
}
