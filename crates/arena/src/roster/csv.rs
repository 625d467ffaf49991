//! Rosters as spreadsheets save them.

use csv::{ReaderBuilder, StringRecord};

use super::{Flaw, Intake, Place, RosterError, spreadsheet};
use crate::stat::Thousands;
use crate::{Draft, Field, Fighter};

const SEPARATORS: [u8; 4] = *b",;\t|";
/// The header is looked for in this many bytes, and in this many rows of them.
const HEAD: (usize, usize) = (64 * 1024, 100);

pub(super) fn write(fighters: &[Fighter]) -> String {
    let drafts: Vec<Draft> = fighters.iter().map(Draft::from).collect();
    let in_use =
        |&field: &Field| field.is_required() || drafts.iter().any(|d| !d[field].is_empty());
    let fields: Vec<Field> = Field::ALL.into_iter().filter(in_use).collect();
    let rows = drafts.iter().map(|draft| spreadsheet::line(fields.iter().map(|&f| &draft[f])));
    [spreadsheet::line(fields.iter().map(Field::to_string))].into_iter().chain(rows).collect()
}

pub(super) fn read(text: &str, intake: &mut Intake) -> Result<(), RosterError> {
    if text.trim().is_empty() {
        return Err(RosterError::Empty);
    }
    let header = Header::find(text).ok_or(RosterError::NoHeader)?;
    header.check(intake)?;
    let (tidied, open_quote) = tidy(text, header.separator);
    if let Some(place) = open_quote {
        return Err(RosterError::at(place, Flaw::OpenQuote));
    }
    for (row, cells) in rows(&tidied, header.separator).skip(header.row) {
        let is_filler = |cell: &str| cell.trim().is_empty() || cell == "```";
        if cells.iter().all(is_filler) {
            continue;
        }
        match header.split_value(&cells) {
            Some(column) => intake.report(Place::Cell(row, column + 1), Flaw::SplitValue)?,
            None => intake.take(&header.draft(&cells), |field| header.place(row, field))?,
        }
    }
    Ok(())
}

struct Header {
    separator: u8,
    row: usize,
    cells: StringRecord,
    /// The field of each column.
    fields: Vec<Option<Field>>,
}

impl Header {
    /// The first row that, under some separator, names the most required fields.
    fn find(text: &str) -> Option<Header> {
        let head = &text[..text.floor_char_boundary(HEAD.0)];
        let mut best: Option<Header> = None;
        for separator in SEPARATORS {
            for (row, cells) in rows(&tidy(head, separator).0, separator).take(HEAD.1) {
                let fields = cells.iter().map(Field::from_header).collect();
                let header = Header { separator, row, cells, fields };
                if header.required() > best.as_ref().map_or(1, Header::required) {
                    best = Some(header);
                }
            }
        }
        best
    }

    fn required(&self) -> usize {
        Field::ALL.iter().filter(|f| f.is_required() && self.column(**f).is_some()).count()
    }

    fn column(&self, field: Field) -> Option<usize> {
        self.fields.iter().position(|&found| found == Some(field))
    }

    fn place(&self, row: usize, field: Field) -> Place {
        self.column(field).map_or(Place::Row(row), |column| Place::Cell(row, column + 1))
    }

    fn check(&self, intake: &mut Intake) -> Result<(), RosterError> {
        if let Some(field) =
            Field::ALL.into_iter().find(|&f| f.is_required() && self.column(f).is_none())
        {
            return Err(RosterError::at(Place::Row(self.row), Flaw::MissingColumn(field)));
        }
        for (column, (cell, field)) in self.cells.iter().zip(&self.fields).enumerate() {
            match *field {
                None => intake.ignore(cell),
                Some(field) if self.column(field) == Some(column) => {}
                Some(field) => {
                    let place = Place::Cell(self.row, column + 1);
                    return Err(RosterError::at(place, Flaw::GivenTwice(field)));
                }
            }
        }
        Ok(())
    }

    /// The column at which a bare separator, as in `1,200`, seems to have cut a value in two.
    fn split_value(&self, cells: &StringRecord) -> Option<usize> {
        let digits = |column: usize, count: usize| {
            let cell = cells.get(column).unwrap_or_default();
            cell.len() == count && cell.bytes().all(|byte| byte.is_ascii_digit())
        };
        let field = |column: usize| self.fields.get(column).copied().flatten();
        let width = self.fields.len();
        let cut_number = (0..cells.len()).find(|&column| {
            let spills = cells.len() > width || field(column + 1).is_some_and(|f| !f.is_number());
            let looks_cut = self.separator == b',' && digits(column, 1) && digits(column + 1, 3);
            looks_cut && spills && field(column).is_some_and(Field::is_number)
        });
        let overflows = cells.iter().skip(width).any(|cell| !cell.trim().is_empty());
        cut_number.or(overflows.then_some(width))
    }

    fn draft(&self, cells: &StringRecord) -> Draft {
        let given = self.fields.iter().zip(cells);
        let mut draft: Draft = given
            .filter_map(|(field, cell)| Some(((*field)?, spreadsheet::unguard(cell.trim()))))
            .collect();
        if self.separator == b';' {
            draft.thousands = Thousands::Point;
        }
        draft
    }
}

fn rows(text: &str, separator: u8) -> impl Iterator<Item = (usize, StringRecord)> {
    let mut dialect = ReaderBuilder::new();
    dialect.has_headers(false).flexible(true).delimiter(separator);
    // The reader's only errors are bad UTF-8, uneven rows and I/O, and none can happen here.
    (1..).zip(dialect.from_reader(text.as_bytes()).into_records().map_while(Result::ok))
}

/// Makes up for what the CSV reader does not do. It drops the spaces before a cell, so that a
/// quote after them still counts; marks blank lines, so that rows keep their numbers; and finds a
/// quote that is left open, which would swallow the rows after it.
fn tidy(text: &str, separator: u8) -> (String, Option<Place>) {
    #[derive(Clone, Copy, PartialEq)]
    enum At {
        Start,
        Bare,
        Quoted { lines: bool },
        Closed { lines: bool },
    }
    let separator = char::from(separator);
    let mut tidied = String::with_capacity(text.len());
    let (mut at, mut row, mut column) = (At::Start, 1, 1);
    for letter in text.chars() {
        at = match (at, letter) {
            (At::Quoted { lines }, '"') => At::Closed { lines },
            (At::Quoted { lines }, _) => At::Quoted { lines: lines || letter == '\n' },
            (At::Closed { lines }, '"') => At::Quoted { lines },
            (_, '\n') => {
                tidied.extend((at == At::Start && column == 1).then_some(' '));
                (row, column) = (row + 1, 1);
                At::Start
            }
            _ if letter == separator => {
                column += 1;
                At::Start
            }
            (At::Start, ' ') => continue,
            (At::Start, '"') => At::Quoted { lines: false },
            // What closed it was the opening quote of a later row.
            (At::Closed { lines: true }, _) if letter != ' ' => {
                return (tidied, Some(Place::Cell(row, column)));
            }
            _ => At::Bare,
        };
        tidied.push(letter);
    }
    (tidied, matches!(at, At::Quoted { .. }).then_some(Place::Cell(row, column)))
}
