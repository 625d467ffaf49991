//! The things that players and level files choose by name.

use serde::{Deserialize, Serialize};

use crate::Name;

/// Declares an enum whose variants each have a name in files and links.
macro_rules! named {
    ($(#[$about:meta])* $kind:ident { $($(#[$doc:meta])* $variant:ident = $id:literal,)+ }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[non_exhaustive]
        pub enum $kind {
            $($(#[$doc])* #[serde(rename = $id)] $variant,)+
        }

        impl $kind {
            /// Every one, in the order of a menu.
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// Its name in files and links.
            pub fn id(self) -> &'static str {
                match self {
                    $(Self::$variant => $id,)+
                }
            }
        }
    };
}

named! {
    /// What a player looks like. It changes no rule.
    Character {
        /// A fox.
        Pip = "pip",
        /// A rabbit.
        Juno = "juno",
        /// A frog.
        Moss = "moss",
        /// A robot.
        Dot = "dot",
    }
}

named! {
    /// An advantage that lasts for one battle.
    Power {
        /// A third faster.
        Speed = "speed",
        /// Two more health.
        Health = "health",
        /// Two damage a hit.
        Damage = "damage",
    }
}

named! {
    /// The picture of a field.
    Scenery {
        /// Grass and hedges.
        Meadow = "meadow",
        /// Sand and crates.
        Beach = "beach",
        /// Toadstools at dusk.
        Hollow = "hollow",
        /// Snow and ice.
        Summit = "summit",
        /// A table laid for tea.
        Teatime = "teatime",
    }
}

named! {
    /// The picture of a boss.
    Portrait {
        /// A cross turnip.
        Turnip = "turnip",
        /// A pirate crab.
        Crab = "crab",
        /// A moth.
        Moth = "moth",
        /// A yeti.
        Yeti = "yeti",
        /// A crowned kettle.
        Kettle = "kettle",
    }
}

/// Somebody who takes a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrant {
    /// What they are called.
    pub name: Name,
    /// What they look like.
    pub character: Character,
    /// Their power, if they have one.
    pub power: Option<Power>,
}

/// Who fights: one player against the level's boss, or two against each other.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Lineup {
    /// The player, in the first seat.
    Solo(Entrant),
    /// The players, by seat.
    Duel([Entrant; 2]),
}

impl Lineup {
    /// The players, by seat.
    pub(crate) fn entrants(&self) -> &[Entrant] {
        match self {
            Self::Solo(entrant) => std::slice::from_ref(entrant),
            Self::Duel(entrants) => entrants,
        }
    }

    pub(crate) fn entrants_mut(&mut self) -> &mut [Entrant] {
        match self {
            Self::Solo(entrant) => std::slice::from_mut(entrant),
            Self::Duel(entrants) => entrants,
        }
    }
}
