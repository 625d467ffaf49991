//! Lists of fighters, and the files that hold them.

mod csv;
mod error;
pub(crate) mod spreadsheet;
mod toml;

use std::collections::hash_map::Entry;
use std::str::FromStr;
use std::sync::LazyLock;

use engine::names::{self, UnknownName};
use engine::text::decode;
use rustc_hash::FxHashMap;

pub use self::error::{Flaw, Place, Problem, RosterError};
use crate::{Draft, Field, Fighter, Mistake};

/// The most fighters in a roster.
pub const MOST_FIGHTERS: usize = 2_000;
/// The largest roster file.
pub const MOST_BYTES: usize = 5 * 1024 * 1024;

/// From 1 to 2,000 fighters, no two of one name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Roster(Vec<Fighter>);

/// A kind of roster file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// A header, and a row for each fighter.
    Csv,
    /// A `[[fighter]]` table for each fighter.
    Toml,
}

/// What to do with a fighter whose type is none of the four.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnknownTypes {
    /// Refuse the file.
    Refuse,
    /// Pass over the fighter.
    Skip,
}

/// A roster as it was read, and what was left out of it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Import {
    /// The fighters.
    pub roster: Roster,
    /// How many fighters of other types were passed over.
    pub skipped: usize,
    /// The columns or keys that mean nothing here.
    pub ignored: Vec<String>,
}

impl Roster {
    /// The eight fighters that come with the game.
    pub fn built_in() -> &'static Roster {
        static ROSTER: LazyLock<Roster> = LazyLock::new(|| {
            let import = Roster::read(include_bytes!("../roster.toml"), UnknownTypes::Refuse);
            import.expect("the tests read the built-in roster").roster
        });
        &ROSTER
    }

    /// Reads a CSV or TOML file, in whichever encoding and dialect it was saved.
    ///
    /// # Errors
    ///
    /// Says what is wrong or ambiguous, and where.
    pub fn read(file: &[u8], unknown_types: UnknownTypes) -> Result<Import, RosterError> {
        if file.len() > MOST_BYTES {
            return Err(RosterError::TooLarge);
        }
        if file.starts_with(b"PK\x03\x04") || file.starts_with(b"\xD0\xCF\x11\xE0") {
            return Err(RosterError::Workbook);
        }
        let text = decode(file).replace("\r\n", "\n").replace('\r', "\n");
        let mut intake = Intake::new(unknown_types);
        if toml::is_toml(&text) {
            toml::read(&text, &mut intake)?;
        } else {
            csv::read(&text, &mut intake)?;
        }
        intake.finish()
    }

    /// The fighters, in the order of their file.
    pub fn fighters(&self) -> &[Fighter] {
        &self.0
    }

    /// The fighter that goes by `name`, in any letter case or Unicode form.
    ///
    /// # Errors
    ///
    /// Names the nearest fighter.
    pub fn find(&self, name: &str) -> Result<&Fighter, UnknownName> {
        names::find("fighter", name, &self.0, |fighter| fighter.name.clone())
    }
}

impl FromStr for Format {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        names::find("format", name, [Format::Csv, Format::Toml], |format| format.extension())
    }
}

impl Format {
    /// `csv` or `toml`.
    pub fn extension(self) -> &'static str {
        ["csv", "toml"][self as usize]
    }

    /// The text of a file that holds `fighters`.
    pub fn write(self, fighters: &[Fighter]) -> String {
        match self {
            Format::Csv => csv::write(fighters),
            Format::Toml => toml::write(fighters),
        }
    }
}

impl Import {
    /// What the person who gave the file should be told, a sentence each.
    pub fn notes(&self) -> Vec<String> {
        let skipped = match self.skipped {
            0 => None,
            1 => Some("Skipped 1 fighter of another type.".to_owned()),
            count => Some(format!("Skipped {count} fighters of other types.")),
        };
        let names: Vec<String> = self.ignored.iter().map(|name| format!("{name:?}")).collect();
        let ignored = (!names.is_empty()).then(|| format!("Ignored {}.", names.join(", ")));
        skipped.into_iter().chain(ignored).collect()
    }
}

/// Takes the fighters of a file as they are read, and gathers its problems.
struct Intake {
    unknown_types: UnknownTypes,
    fighters: Vec<Fighter>,
    seen: FxHashMap<String, Place>,
    problems: Vec<Problem>,
    skipped: usize,
    ignored: Vec<String>,
}

impl Intake {
    /// Reading stops after this many problems, and no more ignored columns are named.
    const MOST_REMARKS: usize = 10;

    fn new(unknown_types: UnknownTypes) -> Intake {
        let (fighters, seen, problems, skipped, ignored) = Default::default();
        Intake { unknown_types, fighters, seen, problems, skipped, ignored }
    }

    fn take(&mut self, draft: &Draft, place: impl Fn(Field) -> Place) -> Result<(), RosterError> {
        let fighter = match draft.validate() {
            Ok(fighter) => fighter,
            Err(mistakes) => return self.refuse(mistakes, place),
        };
        match self.seen.entry(names::fold(&fighter.name)) {
            Entry::Occupied(first) => {
                let flaw = Flaw::SameName { name: fighter.name, first: *first.get() };
                return self.report(place(Field::Name), flaw);
            }
            Entry::Vacant(entry) => entry.insert(place(Field::Name)),
        };
        self.fighters.push(fighter);
        if self.fighters.len() > MOST_FIGHTERS { Err(RosterError::TooMany) } else { Ok(()) }
    }

    fn refuse(
        &mut self,
        mistakes: Vec<(Field, Mistake)>,
        place: impl Fn(Field) -> Place,
    ) -> Result<(), RosterError> {
        let other_type = mistakes.iter().any(|(_, wrong)| matches!(wrong, Mistake::UnknownType(_)));
        if other_type && self.unknown_types == UnknownTypes::Skip {
            self.skipped += 1;
            return Ok(());
        }
        (mistakes.into_iter())
            .try_for_each(|(field, mistake)| self.report(place(field), Flaw::Field(field, mistake)))
    }

    fn report(&mut self, place: Place, flaw: Flaw) -> Result<(), RosterError> {
        if self.problems.len() == Self::MOST_REMARKS {
            let problems = std::mem::take(&mut self.problems);
            return Err(RosterError::Problems { problems, more: true });
        }
        self.problems.push(Problem { place, flaw });
        Ok(())
    }

    fn ignore(&mut self, name: &str) {
        let name: String = name.trim().chars().take(Field::Name.longest()).collect();
        if !name.is_empty() && !self.ignored.contains(&name) {
            self.ignored.push(name);
            self.ignored.truncate(Self::MOST_REMARKS);
        }
    }

    fn finish(self) -> Result<Import, RosterError> {
        let Intake { fighters, problems, skipped, ignored, .. } = self;
        if !problems.is_empty() {
            return Err(RosterError::Problems { problems, more: false });
        }
        if fighters.is_empty() {
            return Err(if skipped > 0 { RosterError::AllSkipped } else { RosterError::Empty });
        }
        Ok(Import { roster: Roster(fighters), skipped, ignored })
    }
}
