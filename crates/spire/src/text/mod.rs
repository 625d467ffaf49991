//! What things do, in words, generated from the entries that the rules run.

mod card;
mod effect;
mod intent;
mod relic;

pub use intent::{Intent, IntentKind};

use self::effect::Wording;
use crate::{Pending, Pick, Position, Potion, Power};

impl Power {
    /// What so many stacks of it do.
    pub fn text(self, stacks: i32) -> String {
        let (s, es) = if stacks == 1 { ("", "") } else { ("s", "es") };
        let text = self.def().text.replace('#', &stacks.to_string()).replace("next 1 ", "next ");
        text.replace("(s)", s).replace("(es)", es)
    }
}

impl Potion {
    /// What it does, without Sacred Bark.
    pub fn text(self) -> String {
        self.text_of_version(0)
    }

    fn text_of_version(self, version: usize) -> String {
        let effects = Wording::new(version).sentences(self.def().effects);
        if self.def().revives { clause("When you would die", &effects) } else { effects }
    }
}

impl Position {
    /// What a potion does in this fight.
    pub fn potion_text(&self, potion: Potion) -> String {
        potion.text_of_version(self.potion_version())
    }
}

impl Pending {
    /// What the player is asked to do.
    pub fn prompt(&self) -> String {
        match self.pick {
            Pick::Discover | Pick::DiscoverOrSkip | Pick::Take | Pick::ShuffleIn => {
                format!("Choose a card {}.", effect::fate(self.pick, self.count.into()))
            }
            pick => format!("{}.", effect::pick(pick, self.count.into())),
        }
    }
}

/// Makes one sentence of a condition and the sentences that depend on it.
fn clause(condition: &str, sentences: &str) -> String {
    let lowered = sentences.split(". ").map(|sentence| {
        let (first, rest) = sentence.split_at_checked(1).unwrap_or_default();
        first.to_lowercase() + rest
    });
    format!("{condition}, {}", lowered.collect::<Vec<_>>().join(" and "))
}

/// A number of things: "a card", "2 cards".
fn count(number: i32, noun: &str) -> String {
    match number {
        1 if noun.starts_with(['a', 'e', 'i', 'o', 'u']) => format!("an {noun}"),
        1 => format!("a {noun}"),
        _ => format!("{number} {noun}s"),
    }
}
