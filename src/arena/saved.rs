//! `duelyard arena import`, `export` and `remove`: the fighters that the browser game offers.

use std::path::{Path, PathBuf};

use arena::Roster;
use arena::roster::Format;
use clap::Args;
use web::{SaveError, SavedFighters};

use super::options::Reading;
use crate::failure::Failure;
use crate::options::Data;
use crate::output;

/// Add the fighters of a file to the browser game, replacing saved ones of the same name
#[derive(Args)]
#[command(after_help = "Example:\n  duelyard arena import fighters.csv --skip-unknown")]
pub(crate) struct Import {
    /// A CSV or TOML file, or - for the standard input
    file: PathBuf,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    data: Data,
}

/// Print the browser game's fighters, or those of a file, as CSV or TOML
#[derive(Args)]
#[command(after_help = "Example:\n  duelyard arena export --format toml > fighters.toml")]
pub(crate) struct Export {
    /// The format to print
    #[arg(long, value_name = "csv|toml", default_value = "csv")]
    format: Format,
    /// Convert this CSV or TOML file, or - for the standard input
    #[arg(long, value_name = "FILE", conflicts_with = "data")]
    roster: Option<PathBuf>,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    data: Data,
}

/// Take a saved fighter out of the browser game, whoever made it
#[derive(Args)]
#[command(after_help = "Example:\n  duelyard arena remove Cinder")]
pub(crate) struct Remove {
    /// The fighter's name, in any letter case
    name: String,
    #[command(flatten)]
    data: Data,
}

impl Import {
    pub(super) fn run(self) -> Result<(), Failure> {
        let roster = self.reading.roster(&self.file)?;
        let counts = with_saved(&self.data.folder()?, async |saved| saved.import(roster).await)?;
        say!("{counts}")
    }
}

impl Export {
    pub(super) fn run(self) -> Result<(), Failure> {
        let fighters = match &self.roster {
            Some(path) => self.reading.roster(path)?.fighters().to_vec(),
            None => match self.data.folder()? {
                folder if folder.exists() => {
                    with_saved(&folder, async |saved| saved.roster().await)?
                }
                folder => {
                    output::note(format_args!("no fighters are saved in {}", folder.display()));
                    Roster::built_in().fighters().to_vec()
                }
            },
        };
        output::bytes(self.format.write(&fighters).as_bytes())
    }
}

impl Remove {
    pub(super) fn run(self) -> Result<(), Failure> {
        let name = with_saved(&self.data.folder()?, async |saved| saved.remove(&self.name).await)?;
        say!("Removed {name}.")
    }
}

fn with_saved<T>(
    folder: &Path,
    job: impl AsyncFnOnce(&SavedFighters) -> Result<T, SaveError>,
) -> Result<T, Failure> {
    let runtime = tokio::runtime::Builder::new_current_thread().build().map_err(Failure::system)?;
    let done = runtime.block_on(async {
        let saved = SavedFighters::open(folder)?;
        let done = job(&saved).await;
        saved.close().await;
        done
    });
    done.map_err(|error| match error {
        SaveError::Database(_) => Failure::system(error),
        _ => Failure::input(error),
    })
}
