//! The POSITION argument that the `spire` commands share.

use std::path::Path;

use clap::Args;
use engine::names::UnknownName;
use spire::import::{self, ImportError, Imported};
use spire::{Annotated, Position, Setup};

use crate::failure::Failure;
use crate::{input, output};

/// What the board's links hold beside the position.
const BOARD_KEYS: [&str; 4] = ["from", "line", "at", "given"];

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
            Some(text) if is_inline(text) => {
                let given = import::read(text)?;
                stray_keys(text).for_each(|key| output::warning(format_args!("ignored: {key}")));
                Ok(given)
            }
            Some(path) => read_file(Path::new(path), import::read),
        }
    }
}

fn is_inline(text: &str) -> bool {
    !Path::new(text).is_file() && (text.contains(['=', '?', '{']) || text.contains("://"))
}

/// The keys of a link that mean nothing. A misspelt one would otherwise change the answer unseen.
fn stray_keys(text: &str) -> impl Iterator<Item = UnknownName> {
    let link = if text.trim_start().starts_with('{') { "" } else { text };
    let keys = link.split('&').filter_map(|pair| pair.split_once('=')?.0.rsplit(['?', ';']).next());
    keys.filter(|key| {
        !(BOARD_KEYS.contains(key) || key.starts_with("utm_") || key.ends_with("clid"))
    })
    .filter_map(|key| Setup::check_link_key(key).err())
}

/// Says what the rules do not cover, and what an import had to guess.
pub(super) fn caveats(unmodelled: &[String], assumed: &[String]) {
    if !unmodelled.is_empty() {
        output::warning(format_args!("not modelled: {}", unmodelled.join(", ")));
    }
    assumed.iter().for_each(|guess| output::note(format_args!("assumed: {guess}")));
}

/// Reads a file of the player's, and names it in a refusal.
pub(super) fn read_file<T>(
    path: &Path,
    read: impl FnOnce(&str) -> Result<T, ImportError>,
) -> Result<T, Failure> {
    read(&input::text(path)?)
        .map_err(|error| Failure::input(format_args!("{}: {error}", input::name(path))))
}
