//! A move that has stopped halfway for a choice.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use crate::content::effect::Op;
use crate::{Card, Pick, limits};

/// An effect with its numbers worked out, waiting in the queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Action {
    #[serde(rename = "do")]
    pub(crate) op: Op,
    /// For an attack it is in quarters, because damage is rounded once, after Vulnerable.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub(crate) amount: i32,
    /// How many more times it happens after the first.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub(crate) repeats: u16,
    #[serde(default, skip_serializing_if = "is_zero")]
    pub(crate) target: u8,
}

fn is_zero<T: Default + PartialEq>(number: &T) -> bool {
    *number == T::default()
}

impl Action {
    #[inline]
    pub(crate) const fn new(op: Op, amount: i32) -> Self {
        Self { op, amount, repeats: 0, target: 0 }
    }

    #[inline]
    pub(crate) const fn on(self, target: usize) -> Self {
        Self { target: target as u8, ..self }
    }

    /// The real card that it holds, which is in no pile meanwhile.
    pub(crate) const fn held_card(&self) -> Option<Card> {
        match self.op {
            Op::Autoplay { card, .. } | Op::Finish { card, .. } => Some(card),
            _ => None,
        }
    }
}

/// A choice that the player must make before anything else happens.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pending {
    pub(crate) pick: Pick,
    /// How many more cards may be chosen, or how many copies the chosen card gives.
    pub(crate) count: u8,
    pub(crate) offered: ArrayVec<Card, 3>,
    /// What happens afterwards.
    pub(crate) then: ArrayVec<Action, { Pending::MOST_WAITING }>,
}

impl Pending {
    pub(crate) const MOST_WAITING: usize = 24;

    /// What kind of choice it is.
    pub fn pick(&self) -> Pick {
        self.pick
    }

    /// The cards that are being played, and so are in no pile.
    pub fn cards_in_play(&self) -> impl Iterator<Item = Card> + '_ {
        self.then.iter().filter_map(Action::held_card)
    }

    /// Keeps an action for afterwards. Past the limit it becomes a repeat of its like, or if it
    /// is vital it displaces one that is not.
    pub(crate) fn keep(&mut self, action: Action) {
        let vital = |action: &Action| {
            action.held_card().is_some() || matches!(action.op, Op::Echo(_) | Op::EndTurn)
        };
        let alike = |other: &&mut Action| Action { repeats: action.repeats, ..**other } == action;
        if !self.then.is_full() {
            self.then.push(action);
        } else if !vital(&action) {
            if let Some(like) = self.then.iter_mut().rfind(alike) {
                like.repeats = (like.repeats + action.repeats + 1).min(limits::NUMBER as u16);
            }
        } else if let Some(last) = self.then.iter().rposition(|other| !vital(other)) {
            self.then.remove(last);
            self.then.push(action);
        }
    }
}
