//! A fighter as it was typed. Forms, roster files and links all become fighters through here.

use std::fmt;
use std::ops::{Index, IndexMut};

use engine::names::{UnknownName, fold};
use engine::text::printable;
use unicode_normalization::UnicodeNormalization;

use crate::stat::Thousands;
use crate::{Fighter, Stat, StatError};

/// A part of a fighter: a field of the form, a column of a CSV file, a key of a TOML file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Field {
    /// Required.
    Name,
    /// Required.
    Type,
    /// Required.
    Attack,
    /// Required.
    Defense,
    /// Required.
    Health,
    /// By default, the attack.
    Strength,
    /// The name of Attack 1.
    Attack1,
    /// The name of Attack 2.
    Attack2,
    /// The name of the Special.
    Special,
    /// What it says when it falls.
    LastWords,
    /// The name of a picture.
    Picture,
}

impl Field {
    /// Every field, in the order in which files are written.
    pub const ALL: [Field; 11] = [
        Self::Name,
        Self::Type,
        Self::Attack,
        Self::Defense,
        Self::Health,
        Self::Strength,
        Self::Attack1,
        Self::Attack2,
        Self::Special,
        Self::LastWords,
        Self::Picture,
    ];

    /// The field's key, then its other headers, without spaces or punctuation.
    fn spellings(self) -> (&'static str, &'static [&'static str]) {
        match self {
            Self::Name => ("name", &["fighter", "fightername"]),
            Self::Type => ("type", &["type1", "primarytype", "element"]),
            Self::Attack => ("attack", &["atk"]),
            Self::Defense => ("defense", &["defence", "def"]),
            Self::Health => ("health", &["hp", "hitpoints"]),
            Self::Strength => ("strength", &["str"]),
            Self::Attack1 => ("attack_1", &["attack1name"]),
            Self::Attack2 => ("attack_2", &["attack2name"]),
            Self::Special => ("special", &["specialname"]),
            Self::LastWords => ("last_words", &[]),
            Self::Picture => ("picture", &[]),
        }
    }

    /// Its name in TOML, JSON and forms.
    pub fn key(self) -> &'static str {
        self.spellings().0
    }

    /// Whether a fighter must have it.
    pub fn is_required(self) -> bool {
        matches!(self, Self::Name | Self::Type | Self::Attack | Self::Defense | Self::Health)
    }

    /// Whether it holds a [`Stat`].
    pub fn is_number(self) -> bool {
        matches!(self, Self::Attack | Self::Defense | Self::Health | Self::Strength)
    }

    /// The most characters that its text may have.
    pub fn longest(self) -> usize {
        if matches!(self, Self::LastWords | Self::Picture) { 200 } else { 40 }
    }

    /// The field that a header or key stands for, however it is spelled.
    pub(crate) fn from_header(header: &str) -> Option<Field> {
        let bare = |text: &str| text.replace(|letter: char| !letter.is_alphanumeric(), "");
        let header = bare(&fold(header));
        Self::ALL.into_iter().find(|field| {
            let (key, others) = field.spellings();
            bare(key) == header || others.contains(&header.as_str())
        })
    }
}

/// Its header in a CSV file, and its name in a message.
impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.key().replace('_', " "))
    }
}

/// What is wrong with one field of a [`Draft`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Mistake {
    /// A required field is empty.
    #[error("this is empty; fill it in")]
    Missing,
    /// A text is over its limit.
    #[error("this has {length} characters; shorten it to {longest}")]
    TooLong {
        /// The characters that it has.
        length: usize,
        /// The most that it may have.
        longest: usize,
    },
    /// A text has a character that would steer a terminal.
    #[error("this has a control character in it; type it again as plain text")]
    Unprintable,
    /// The type is none of the four.
    #[error("{0} (the types are fire, water, grass and electric)")]
    UnknownType(#[from] UnknownName),
    /// A number cannot be read.
    #[error(transparent)]
    Number(#[from] StatError),
}

/// The unchecked text of each [`Field`]. An empty one takes its default.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Draft {
    texts: [String; Field::ALL.len()],
    pub(crate) thousands: Thousands,
}

impl Draft {
    /// Makes the fighter.
    ///
    /// # Errors
    ///
    /// Lists every field that is wrong, with its mistake.
    pub fn validate(&self) -> Result<Fighter, Vec<(Field, Mistake)>> {
        let mut check = Check { draft: self, mistakes: Vec::new() };
        let name = check.text(Field::Name);
        let element = check.read(Field::Type, |text| Ok(text.parse()?));
        let [attack, defense, health, strength] =
            [Field::Attack, Field::Defense, Field::Health, Field::Strength]
                .map(|field| check.read(field, |text| Ok(Stat::parse(text, self.thousands)?)));
        let attack_names = [Field::Attack1, Field::Attack2, Field::Special].map(|f| check.text(f));
        let (last_words, picture) = (check.text(Field::LastWords), check.text(Field::Picture));
        let complete = || {
            Some(Fighter {
                name: name?,
                element: element?,
                attack: attack?,
                defense: defense?,
                health: health?,
                strength,
                last_words,
                attack_names,
                picture,
            })
        };
        complete().filter(|_| check.mistakes.is_empty()).ok_or(check.mistakes)
    }
}

/// Reads the fields of a draft one by one, and gathers their mistakes.
struct Check<'a> {
    draft: &'a Draft,
    mistakes: Vec<(Field, Mistake)>,
}

impl Check<'_> {
    fn read<T>(&mut self, field: Field, parse: impl Fn(&str) -> Result<T, Mistake>) -> Option<T> {
        let padding =
            |letter: char| letter.is_whitespace() || "\0\u{200B}\u{FEFF}".contains(letter);
        let read = match self.draft[field].trim_matches(padding) {
            "" if field.is_required() => Err(Mistake::Missing),
            "" => return None,
            text => parse(text),
        };
        read.map_err(|mistake| self.mistakes.push((field, mistake))).ok()
    }

    /// One line in composed Unicode, so that the same name typed on two systems is the same.
    fn text(&mut self, field: Field) -> Option<String> {
        self.read(field, |text| {
            let line: String =
                text.replace("\r\n", " ").replace(['\r', '\n', '\t'], " ").nfc().collect();
            let (length, longest) = (line.chars().count(), field.longest());
            if length > longest {
                return Err(Mistake::TooLong { length, longest });
            }
            if printable(&line) == line { Ok(line) } else { Err(Mistake::Unprintable) }
        })
    }
}

impl From<&Fighter> for Draft {
    fn from(fighter: &Fighter) -> Draft {
        let [attack1, attack2, special] = fighter.attack_names.clone();
        let texts = [
            Some(fighter.name.clone()),
            Some(fighter.element.to_string()),
            Some(fighter.attack.to_string()),
            Some(fighter.defense.to_string()),
            Some(fighter.health.to_string()),
            fighter.strength.map(|strength| strength.to_string()),
            attack1,
            attack2,
            special,
            fighter.last_words.clone(),
            fighter.picture.clone(),
        ];
        Draft { texts: texts.map(Option::unwrap_or_default), ..Draft::default() }
    }
}

impl<T: Into<String>> FromIterator<(Field, T)> for Draft {
    fn from_iter<I: IntoIterator<Item = (Field, T)>>(fields: I) -> Draft {
        let mut draft = Draft::default();
        fields.into_iter().for_each(|(field, text)| draft[field] = text.into());
        draft
    }
}

impl Index<Field> for Draft {
    type Output = String;

    fn index(&self, field: Field) -> &String {
        &self.texts[field as usize]
    }
}

impl IndexMut<Field> for Draft {
    fn index_mut(&mut self, field: Field) -> &mut String {
        &mut self.texts[field as usize]
    }
}
