//! Matching the names that people type.

use unicode_normalization::UnicodeNormalization;

/// The longest part of an unknown name that is compared and quoted.
const LONGEST: usize = 60;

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
        let name: String = name.trim().chars().take(LONGEST).collect();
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
    strsim::jaro_winkler(typed, valid) + strsim::normalized_damerau_levenshtein(typed, valid)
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
