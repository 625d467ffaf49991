//! Keeping text from being run as a formula.
//!
//! A cell that a spreadsheet would run gets an apostrophe in front. So does one that already looks
//! guarded, which is why reading can take exactly one off.

use std::borrow::Cow;

use csv::WriterBuilder;

fn needs_guard(text: &str) -> bool {
    text.trim_start_matches('\'').starts_with(['=', '+', '-', '@'])
}

fn guard(text: &str) -> Cow<'_, str> {
    if needs_guard(text) { format!("'{text}").into() } else { text.into() }
}

pub(super) fn unguard(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|text| needs_guard(text)).unwrap_or(cell)
}

/// One line of CSV in which every cell stays text.
pub(crate) fn line<T: AsRef<str>>(cells: impl IntoIterator<Item = T>) -> String {
    let mut writer = WriterBuilder::new().buffer_capacity(256).from_writer(Vec::new());
    let cells = cells.into_iter().map(|cell| guard(cell.as_ref()).into_owned());
    writer.write_record(cells).expect("a Vec takes any record");
    let bytes = writer.into_inner().expect("a Vec takes any bytes");
    String::from_utf8_lossy(&bytes).into_owned()
}
