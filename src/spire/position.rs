//! The POSITION argument that the `spire` commands share.

use std::path::Path;

use clap::Args;
use spire::{Annotated, Move, Position};

use crate::failure::Failure;
use crate::input;

#[derive(Args)]
pub(super) struct PositionArgument {
    /// A link, a query string, a JSON file, or - for stdin [default: the opening Jaw Worm fight]
    position: Option<String>,
}

/// A position that has been read.
pub(super) struct Given {
    pub(super) fight: Annotated,
}

impl PositionArgument {
    pub(super) fn read(&self) -> Result<Given, Failure> {
        let fight = match &self.position {
            None => Position::opening().into(),
            Some(text) if is_inline(text) => text.parse()?,
            Some(path) => input::text(Path::new(path))?.parse()?,
        };
        Ok(Given { fight })
    }
}

impl Given {
    /// Reads a MOVE argument.
    pub(super) fn read_move(&self, text: &str) -> Result<Move, Failure> {
        Ok(self.fight.position.read_move(text)?)
    }
}

fn is_inline(text: &str) -> bool {
    !Path::new(text).is_file() && (text.contains(['=', '?', '{']) || text.contains("://"))
}
