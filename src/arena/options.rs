//! Arguments that the arena's commands share.

use std::path::{Path, PathBuf};

use arena::roster::UnknownTypes;
use arena::{Fighter, Mode, Roster};
use clap::Args;
use engine::{Seat, names};

use crate::failure::Failure;
use crate::{input, output};

#[derive(Args)]
pub(super) struct Reading {
    /// Pass over fighters whose type is not fire, water, grass or electric
    #[arg(long)]
    skip_unknown: bool,
}

impl Reading {
    pub(super) fn roster(&self, path: &Path) -> Result<Roster, Failure> {
        let unknown = if self.skip_unknown { UnknownTypes::Skip } else { UnknownTypes::Refuse };
        let import = Roster::read(&input::bytes(path)?, unknown).map_err(|error| {
            let problems = error.to_string().replace('\n', "\n  ");
            let hint = "\n  To pass over fighters of other types, add --skip-unknown.";
            let hint = if error.has_unknown_types() { hint } else { "" };
            Failure::input(format!("{}: {problems}{hint}", input::name(path)))
        })?;
        import.notes().into_iter().for_each(output::note);
        Ok(import.roster)
    }
}

#[derive(Args)]
pub(super) struct Rules {
    /// A CSV or TOML file of fighters, or - for the standard input [default: the built-in eight]
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    #[command(flatten)]
    reading: Reading,
    /// In roll mode chance launches the attacks; in pick mode both sides choose the best
    #[arg(long, value_name = "roll|pick", default_value_t)]
    pub(super) mode: Mode,
}

impl Rules {
    pub(super) fn roster(&self) -> Result<Roster, Failure> {
        match &self.roster {
            Some(path) => self.reading.roster(path),
            None => Ok(Roster::built_in().clone()),
        }
    }
}

#[derive(Args)]
pub(super) struct Pair {
    /// A fighter's name, in any letter case
    a: String,
    /// Its opponent's
    b: String,
    #[command(flatten)]
    pub(super) rules: Rules,
    /// Who strikes first [default: a fair coin decides]
    #[arg(long, value_name = "NAME")]
    first: Option<String>,
}

impl Pair {
    /// The two fighters, and the seat that was named to strike first.
    pub(super) fn find(&self) -> Result<([Fighter; 2], Option<Seat>), Failure> {
        let roster = self.rules.roster()?;
        let fighters = [roster.find(&self.a)?.clone(), roster.find(&self.b)?.clone()];
        let first = self.first.as_deref().map(|name| {
            names::find("fighter", name, Seat::BOTH, |&seat| fighters[seat].name())
                .map_err(|unknown| Failure::input(format!("--first must be A or B: {unknown}")))
        });
        let first = first.transpose()?;
        Ok((fighters, first))
    }
}
