//! `duelyard completions`

use clap::{Args, CommandFactory};
use clap_complete::Shell;

use crate::failure::Failure;
use crate::{Cli, output};

/// Print a completion script for your shell
#[derive(Args)]
#[command(after_help = "Example:\n  source <(duelyard completions bash)")]
pub(crate) struct Completions {
    /// The shell to complete for
    shell: Shell,
}

impl Completions {
    pub(crate) fn run(self) -> Result<(), Failure> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "duelyard", &mut script);
        output::bytes(&script)
    }
}
