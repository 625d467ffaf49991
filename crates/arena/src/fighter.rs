//! A valid fighter, and the damage that it deals.

use std::collections::BTreeMap;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;

use crate::{Attack, Draft, Element, Field, Stat};

const DEFAULT_LAST_WORDS: &str = "Well fought.";

/// A fighter. One comes from a [`Draft`] or a [`Roster`](crate::Roster).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Fighter {
    pub(crate) name: String,
    pub(crate) element: Element,
    pub(crate) attack: Stat,
    pub(crate) defense: Stat,
    pub(crate) health: Stat,
    pub(crate) strength: Option<Stat>,
    pub(crate) last_words: Option<String>,
    pub(crate) attack_names: [Option<String>; 3],
    pub(crate) picture: Option<String>,
}

impl Fighter {
    /// Its name: up to 40 characters, all printable.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its type.
    pub fn element(&self) -> Element {
        self.element
    }

    /// What its first two attacks are based on.
    pub fn attack(&self) -> Stat {
        self.attack
    }

    /// What the damage to it is divided by.
    pub fn defense(&self) -> Stat {
        self.defense
    }

    /// The health with which it enters.
    pub fn health(&self) -> Stat {
        self.health
    }

    /// What its Special is based on.
    pub fn strength(&self) -> Stat {
        self.strength.unwrap_or(self.attack)
    }

    /// What it says when it falls.
    pub fn last_words(&self) -> &str {
        self.last_words.as_deref().unwrap_or(DEFAULT_LAST_WORDS)
    }

    /// What it calls an attack.
    pub fn attack_name(&self, attack: Attack) -> &str {
        self.attack_names[attack].as_deref().unwrap_or(attack.label())
    }

    /// The name of its picture, which is for whoever draws it to look up.
    pub fn picture(&self) -> Option<&str> {
        self.picture.as_deref()
    }

    /// The damage of each of its attacks to `defender`: at least 1.
    #[inline]
    pub fn damage(&self, defender: &Fighter) -> [u32; 3] {
        let halves = self.element.against(defender.element).halves();
        [self.attack.get(), self.attack.get() * 2, self.strength().get() * 6]
            .map(|value| (50 * value * halves).div_ceil(2 * defender.defense.get()))
    }
}

/// A map with the keys of a TOML roster. What was left at its default is left out.
impl Serialize for Fighter {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let draft = Draft::from(self);
        let given = Field::ALL.into_iter().filter(|&field| !draft[field].is_empty());
        serializer.collect_map(given.map(|field| match draft[field].parse::<u32>() {
            Ok(number) if field.is_number() => (field.key(), Value::from(number)),
            _ => (field.key(), Value::from(draft[field].as_str())),
        }))
    }
}

impl<'de> Deserialize<'de> for Fighter {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let values = BTreeMap::<String, Value>::deserialize(deserializer)?;
        let mut draft = Draft::default();
        for field in Field::ALL {
            draft[field] = match values.get(field.key()) {
                None | Some(Value::Null) => continue,
                Some(Value::String(text)) => text.clone(),
                Some(other) => other.to_string(),
            };
        }
        draft.validate().map_err(|mistakes| {
            let each = mistakes.iter().map(|(field, mistake)| format!("{field}: {mistake}"));
            D::Error::custom(format!("a fighter's {}", each.collect::<Vec<_>>().join("; ")))
        })
    }
}
