//! The game's content as tables: one entry is the whole definition of a card, a power, a relic,
//! a potion, an enemy or an encounter.

/// Declares an enum of names together with the table that defines them.
macro_rules! table {
    ($(#[$doc:meta])* $name:ident, $noun:literal, $def:ty; $($variant:ident => $entry:expr,)*) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[repr(u8)]
        #[non_exhaustive]
        pub enum $name {
            $(#[doc = stringify!($variant)] $variant,)*
        }

        impl $name {
            /// Every one, in the table's order.
            pub const ALL: &[$name] = &[$($name::$variant,)*];

            #[inline]
            pub(crate) const fn def(self) -> &'static $def {
                static TABLE: [$def; $name::ALL.len()] = [$($entry,)*];
                &TABLE[self as usize]
            }

            /// The name that the game shows.
            pub const fn name(self) -> &'static str {
                self.def().name
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl std::str::FromStr for $name {
            type Err = engine::names::UnknownName;

            fn from_str(name: &str) -> Result<Self, Self::Err> {
                engine::names::find($noun, name, Self::ALL.iter().copied(), |item| item.name())
            }
        }

        $crate::notation::serde_as_text!($name);
    };
}

/// Gives a table's enum the ids under which the game saves and exports its entries.
macro_rules! game_ids {
    ($name:ident) => {
        impl $name {
            /// The game's internal id, as saves and CommunicationMod spell it.
            pub const fn game_id(self) -> &'static str {
                self.def().id
            }

            /// The entry with this internal id.
            pub(crate) fn from_game_id(id: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|entry| entry.game_id() == id)
            }
        }
    };
}

pub(crate) mod card_def;
pub(crate) mod cards;
pub(crate) mod effect;
pub(crate) mod encounters;
pub(crate) mod enemies;
pub(crate) mod enemy_def;
pub(crate) mod enemy_moves;
pub(crate) mod potions;
pub(crate) mod powers;
pub(crate) mod relic_def;
pub(crate) mod relics;
pub(crate) mod trigger;
