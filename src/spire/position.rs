//! The POSITION argument that the `spire` commands share.

use std::path::Path;

use clap::Args;
use spire::import::{self, ImportError, Imported};
use spire::{Annotated, Position};

use crate::failure::Failure;
use crate::input;

#[derive(Args)]
pub(super) struct PositionArgument {
    /// A link, a query string, a JSON file (a position or a CommunicationMod state), or - for
    /// stdin [default: the opening Jaw Worm fight]
    position: Option<String>,
}

impl PositionArgument {
    pub(super) fn read(&self) -> Result<Imported, Failure> {
        match &self.position {
            None => Ok(Annotated::from(Position::opening()).into()),
            Some(text) if is_inline(text) => Ok(import::read(text)?),
            Some(path) => read_file(Path::new(path), import::read),
        }
    }
}

fn is_inline(text: &str) -> bool {
    !Path::new(text).is_file() && (text.contains(['=', '?', '{']) || text.contains("://"))
}

/// Reads a file of the player's, and names it in a refusal.
pub(super) fn read_file<T>(
    path: &Path,
    read: impl FnOnce(&str) -> Result<T, ImportError>,
) -> Result<T, Failure> {
    read(&input::text(path)?)
        .map_err(|error| Failure::input(format_args!("{}: {error}", input::name(path))))
}
