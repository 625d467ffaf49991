//! What can be wrong with a roster file.

use std::fmt;

use crate::{Field, Mistake};

/// Why a roster file was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RosterError {
    /// It is over [`MOST_BYTES`](super::MOST_BYTES).
    #[error("the file is over 5 MB; take out the columns that the arena does not use")]
    TooLarge,
    /// It has over [`MOST_FIGHTERS`](super::MOST_FIGHTERS).
    #[error("the roster has more than 2,000 fighters; split it")]
    TooMany,
    /// It is a spreadsheet program's own file.
    #[error("this is a workbook, not text; save the sheet as CSV")]
    Workbook,
    /// It has no fighters.
    #[error("the file has no fighters; give each a CSV row or a [[fighter]] table")]
    Empty,
    /// All its fighters were passed over.
    #[error("no fighter is of type fire, water, grass or electric")]
    AllSkipped,
    /// No row looks like a header.
    #[error("no header was found; put name,type,attack,defense,health above the fighters")]
    NoHeader,
    /// Parts of it are wrong or ambiguous.
    #[error("{}{}", lines(problems), if *more { "\nand more" } else { "" })]
    Problems {
        /// The first few, in the file's order.
        problems: Vec<Problem>,
        /// Whether there are others.
        more: bool,
    },
}

impl RosterError {
    pub(super) fn at(place: Place, flaw: Flaw) -> RosterError {
        RosterError::Problems { problems: vec![Problem { place, flaw }], more: false }
    }

    /// Whether skipping fighters of other types would help.
    pub fn has_unknown_types(&self) -> bool {
        let is_type =
            |problem: &Problem| matches!(problem.flaw, Flaw::Field(_, Mistake::UnknownType(_)));
        matches!(self, RosterError::Problems { problems, .. } if problems.iter().any(is_type))
    }
}

fn lines(problems: &[Problem]) -> String {
    problems.iter().map(Problem::to_string).collect::<Vec<_>>().join("\n")
}

/// One thing that is wrong, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// Where.
    pub place: Place,
    /// What.
    pub flaw: Flaw,
}

/// A place in a roster file, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// A row of a CSV file, as a spreadsheet numbers it.
    Row(usize),
    /// A row and a column of a CSV file.
    Cell(usize, usize),
    /// A line and a column of a TOML file.
    Line(usize, usize),
}

/// What is wrong at a [`Place`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Flaw {
    /// A value is wrong.
    #[error("{1}")]
    Field(Field, Mistake),
    /// Two fighters have one name.
    #[error("{name:?} is also the name at {first}; rename one of them")]
    SameName {
        /// The name.
        name: String,
        /// Where it first stood.
        first: Place,
    },
    /// The header lacks a required column.
    #[error("the header has no {0} column; add one")]
    MissingColumn(Field),
    /// Two columns or keys mean the same.
    #[error("the {0} is given twice; remove one of them")]
    GivenTwice(Field),
    /// A row has more cells than the header, or a number has been cut in two.
    #[error("a value seems to be split at a separator; put it in double quotes")]
    SplitValue,
    /// A quoted cell does not end where it should.
    #[error("a double quote opens a value and none closes it; add one")]
    OpenQuote,
    /// A TOML value is a list, a table or the like.
    #[error("the {0} must be a text or a number")]
    NotPlain(Field),
    /// The text is not TOML.
    #[error("{0}")]
    Syntax(String),
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.flaw {
            Flaw::Field(field, mistake) => write!(f, "{} ({field}): {mistake}", self.place),
            flaw => write!(f, "{}: {flaw}", self.place),
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Place::Row(row) => write!(f, "row {row}"),
            Place::Cell(row, column) => write!(f, "row {row}, column {column}"),
            Place::Line(line, column) => write!(f, "line {line}, column {column}"),
        }
    }
}
