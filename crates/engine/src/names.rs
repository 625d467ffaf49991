//! Matching the names that people type.

use unicode_normalization::UnicodeNormalization;

use crate::text::{excerpt, printable};

/// The most characters in the name of a player.
pub const LONGEST_PLAYER: usize = 40;

/// Why a text cannot be a player's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadName {
    /// It has this many characters.
    #[error("that name has {0} characters, and the limit is {LONGEST_PLAYER}")]
    TooLong(usize),
    /// It would break a line, steer a terminal or turn the text round.
    #[error("that name has a control character in it: type it afresh")]
    Control,
}

/// Checks a name that a player goes by.
///
/// # Errors
///
/// If it is not one short line of text.
pub fn check_player(name: &str) -> Result<(), BadName> {
    match name.chars().count() {
        length if length > LONGEST_PLAYER => Err(BadName::TooLong(length)),
        _ if name.contains(char::is_control) || printable(name) != name => Err(BadName::Control),
        _ => Ok(()),
    }
}

/// The form in which names are compared: letter case, Unicode form, the kind of apostrophe and
/// the amount of white space make no difference.
pub fn fold(name: &str) -> String {
    let plain = name.nfkc().map(|letter| if letter == '’' { '\'' } else { letter });
    // Going through upper case folds pairs such as ß and SS too.
    let lower: String = plain.flat_map(char::to_uppercase).flat_map(char::to_lowercase).collect();
    lower.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect()
}

/// A name that matches nothing, with the valid name that is nearest to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownName {
    kind: &'static str,
    name: String,
    nearest: Option<String>,
}

impl UnknownName {
    /// `kind` is a noun such as "card".
    pub fn new<N: AsRef<str>>(
        kind: &'static str,
        name: &str,
        valid: impl IntoIterator<Item = N>,
    ) -> Self {
        let name = excerpt(name);
        let folded = fold(&name);
        let nearest = (valid.into_iter())
            .map(|candidate| (likeness(&folded, &fold(candidate.as_ref())), candidate))
            .reduce(|best, next| if next.0 > best.0 { next } else { best })
            .map(|(_, candidate)| candidate.as_ref().to_owned());
        Self { kind, name, nearest }
    }

    /// The name as it was given.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The nearest valid name, unless there is none at all.
    pub fn nearest(&self) -> Option<&str> {
        self.nearest.as_deref()
    }
}

fn likeness(typed: &str, valid: &str) -> f64 {
    // People shorten a name to one of its words, as in "Nob".
    let is_shortened = format!(" {valid} ").contains(&format!(" {typed} "));
    strsim::jaro_winkler(typed, valid)
        + strsim::normalized_damerau_levenshtein(typed, valid)
        + 2.0 * f64::from(is_shortened)
}

impl std::fmt::Display for UnknownName {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "unknown {} {:?}", self.kind, self.name)?;
        self.nearest.iter().try_for_each(|nearest| write!(f, "; the nearest is {nearest:?}"))
    }
}

impl std::error::Error for UnknownName {}

/// Finds the item that goes by `name`.
///
/// # Errors
///
/// Names the nearest valid name if there is no such item.
pub fn find<T, N: AsRef<str>>(
    kind: &'static str,
    name: &str,
    items: impl IntoIterator<Item = T, IntoIter: Clone>,
    name_of: impl Fn(&T) -> N,
) -> Result<T, UnknownName> {
    let items = items.into_iter();
    // Links and records spell names exactly, and folding every candidate would slow them down.
    (items.clone().find(|item| name_of(item).as_ref() == name))
        .or_else(|| {
            let folded = fold(name);
            items.clone().find(|item| fold(name_of(item).as_ref()) == folded)
        })
        .ok_or_else(|| UnknownName::new(kind, name, items.map(|item| name_of(&item))))
}
