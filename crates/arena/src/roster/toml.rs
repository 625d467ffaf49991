//! Rosters as TOML: a `[[fighter]]` table for each.

use engine::names::fold;
use serde::Serialize;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{Flaw, Intake, Place, RosterError};
use crate::{Draft, Field, Fighter};

pub(super) fn write(fighters: &[Fighter]) -> String {
    #[derive(Serialize)]
    struct File<'a> {
        fighter: &'a [Fighter],
    }
    toml::to_string(&File { fighter: fighters }).expect("fighters are tables of plain values")
}

fn is_list_key(key: &str) -> bool {
    matches!(fold(key).as_str(), "fighter" | "fighters")
}

/// A file is told by what is in it, since uploads and pipes have no name to go by.
pub(super) fn is_toml(text: &str) -> bool {
    text.lines().map(str::trim).any(|line| {
        let is_table = line.starts_with("[[")
            && line.split('#').next().is_some_and(|code| code.trim_end().ends_with("]]"));
        is_table || line.split_once('=').is_some_and(|(key, _)| is_list_key(key))
    })
}

pub(super) fn read(text: &str, intake: &mut Intake) -> Result<(), RosterError> {
    let source = Source::new(text);
    let file = DeTable::parse(text).map_err(|error| {
        let place = source.place(error.span().unwrap_or_default().start);
        RosterError::at(place, Flaw::Syntax(error.message().to_owned()))
    })?;
    for (key, value) in file.get_ref() {
        match value.get_ref().as_array() {
            Some(tables) if is_list_key(key.get_ref()) => {
                tables.iter().try_for_each(|table| read_fighter(&source, table, intake))?;
            }
            // Dropping a misspelt table would lose its fighter without a word.
            Some(tables) if tables.iter().any(|table| table.get_ref().is_table()) => {
                let flaw = Flaw::Syntax("only [[fighter]] tables belong in a roster".to_owned());
                intake.report(source.place(key.span().start), flaw)?;
            }
            _ => intake.ignore(key.get_ref()),
        }
    }
    Ok(())
}

fn read_fighter(
    source: &Source,
    table: &Spanned<DeValue>,
    intake: &mut Intake,
) -> Result<(), RosterError> {
    let mut draft = Draft::default();
    let mut offsets = [None; Field::ALL.len()];
    for (key, value) in table.get_ref().as_table().into_iter().flatten() {
        let Some(field) = Field::from_header(key.get_ref()) else {
            intake.ignore(key.get_ref());
            continue;
        };
        let offset = value.span().start;
        if offsets[field as usize].replace(offset).is_some() {
            return intake.report(source.place(offset), Flaw::GivenTwice(field));
        }
        draft[field] = match value.get_ref() {
            DeValue::String(text) => text.to_string(),
            DeValue::Integer(number) => number.to_string(),
            DeValue::Float(number) => number.as_str().parse().unwrap_or(f64::NAN).to_string(),
            _ => return intake.report(source.place(offset), Flaw::NotPlain(field)),
        };
    }
    intake.take(&draft, |field| source.place(offsets[field as usize].unwrap_or(table.span().start)))
}

/// Turns offsets into lines and columns.
struct Source<'a> {
    text: &'a str,
    line_starts: Vec<usize>,
}

impl<'a> Source<'a> {
    fn new(text: &'a str) -> Self {
        let later = text.match_indices('\n').map(|(offset, _)| offset + 1);
        Source { text, line_starts: [0].into_iter().chain(later).collect() }
    }

    fn place(&self, offset: usize) -> Place {
        let line = self.line_starts.partition_point(|&start| start <= offset);
        let before = self.text.get(self.line_starts[line - 1]..offset).unwrap_or_default();
        Place::Line(line, before.chars().count() + 1)
    }
}
