//! A whole fight at one moment.

use serde::{Deserialize, Serialize};

use super::enemy::Enemies;
use super::piles::Piles;
use super::relics::{Potions, Relics};
use crate::content::card_def::traits;
use crate::{Card, Enemy, Pending, Pile, Player, Potion, Power, Rank, Relic};

/// How a fight ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum FightResult {
    /// No enemy is left, or the player got away.
    Won,
    /// The player died.
    Lost,
}

/// A legal position: the player is about to move, or the fight is over.
///
/// It holds no pointer, and nothing that the player cannot know. Positions that differ only in
/// the order of a pile are equal. [`Clone::clone_from`] copies only the part that is in use.
#[derive(PartialEq, Eq, Hash)]
#[repr(C)]
pub struct Position {
    pub(crate) player: Player,
    pub(crate) relics: Relics,
    pub(crate) potions: Potions,
    pub(crate) ascension: u8,
    pub(crate) turn: i16,
    /// The [`traits::WATCHED`] of all its cards together: what a move has to look out for.
    pub(crate) watched: u16,
    pub(crate) result: Option<FightResult>,
    pub(crate) enemies: Enemies,
    pub(crate) piles: Piles,
    pub(crate) pending: Option<Pending>,
}

impl Position {
    /// The first turn of a fight with no cards, no relics and no enemies yet.
    pub(crate) fn blank(player: Player, ascension: u8) -> Self {
        Self {
            player,
            relics: Relics::default(),
            potions: Potions::default(),
            ascension,
            turn: 1,
            watched: 0,
            result: None,
            enemies: Enemies::NONE,
            piles: Piles::EMPTY,
            pending: None,
        }
    }

    /// The player.
    #[inline]
    pub fn player(&self) -> &Player {
        &self.player
    }

    /// The enemies from left to right, dead and escaped ones too. A target is an index into it.
    #[inline]
    pub fn enemies(&self) -> &[Enemy] {
        &self.enemies
    }

    /// The cards of a pile: sorted, or for the known ends of the draw pile in drawing order.
    #[inline]
    pub fn pile(&self, pile: Pile) -> &[Card] {
        &self.piles[pile]
    }

    /// The cards in hand, sorted.
    #[inline]
    pub fn hand(&self) -> &[Card] {
        &self.piles[Pile::Hand]
    }

    /// Each relic, with its [`Counter`](crate::Counter)'s value.
    pub fn relics(&self) -> impl Iterator<Item = (Relic, u8)> + '_ {
        self.relics.iter().map(|relic| (relic, self.relics.counter(relic)))
    }

    /// Whether the player holds a relic.
    #[inline]
    pub(crate) fn has_relic(&self, relic: Relic) -> bool {
        self.relics.has(relic)
    }

    /// The potions, sorted.
    #[inline]
    pub fn potions(&self) -> impl Iterator<Item = Potion> + use<> {
        self.potions.iter()
    }

    /// How many potions the player can carry.
    pub fn potion_slots(&self) -> usize {
        3 - usize::from(self.ascension >= 11) + 2 * usize::from(self.has_relic(Relic::PotionBelt))
    }

    /// The turn, from 1.
    #[inline]
    pub fn turn(&self) -> i32 {
        self.turn.into()
    }

    /// The ascension, 0 to 20.
    #[inline]
    pub fn ascension(&self) -> u8 {
        self.ascension
    }

    /// How the fight ended. A finished position keeps nothing else but the player's HP.
    #[inline]
    pub fn result(&self) -> Option<FightResult> {
        self.result
    }

    /// The choice that must be made now, if any.
    #[inline]
    pub fn pending(&self) -> Option<&Pending> {
        self.pending.as_ref()
    }

    /// The rank of the strongest enemy.
    pub fn rank(&self) -> Rank {
        self.enemies.iter().map(|enemy| enemy.kind.rank()).max().unwrap_or(Rank::Normal)
    }

    /// The energy of a turn that these relics give against these enemies.
    pub(crate) fn natural_energy(&self) -> i16 {
        let collar = self.has_relic(Relic::SlaversCollar) && self.rank() != Rank::Normal;
        3 + i16::from(collar) + self.relics.iter().filter(|relic| relic.def().energy).count() as i16
    }

    /// Ends the fight, and forgets all but HP, so that equal endings are equal positions.
    #[inline]
    pub(crate) fn conclude(&mut self, result: FightResult) {
        self.player = Player::new(self.player.hp, self.player.max_hp);
        (self.relics, self.potions) = Default::default();
        (self.ascension, self.turn, self.watched) = (0, 1, 0);
        self.result = Some(result);
        self.enemies.clear();
        self.piles.bounds = 0;
        self.pending = None;
    }

    /// Works out what to look out for, and forgets the counts that nothing can read.
    pub(crate) fn survey(&mut self) {
        let waiting = self.pending.iter().flat_map(|pending| &pending.then);
        let offered = self.pending.iter().flat_map(|pending| &pending.offered).copied();
        let held = waiting.clone().filter_map(|action| action.held_card());
        let cards = self.piles.all().iter().copied().chain(held).chain(offered);
        self.watched = cards.fold(0, |all, card| all | card.traits()) & traits::WATCHED;

        let from_potions = self.potions.iter().flat_map(|potion| potion.def().effects);
        let from_relics = self.relics.iter().flat_map(|r| r.def().hooks()).flat_map(|h| h.effects);
        let ops = from_potions.chain(from_relics).map(|effect| effect.op);
        let mut ops = ops.chain(waiting.map(|action| action.op));
        if self.player.has(Power::Magnetism) || ops.any(|op| op.invents_cards()) {
            self.watched |= traits::INVENTS_CARDS;
        }
        if self.watched & traits::INVENTS_CARDS == 0 {
            self.player.times_hurt = 0;
        }
        if self.watched & traits::LIMITS_PLAYS == 0 {
            self.player.cards_played = 0;
        }
    }
}

impl Clone for Position {
    #[inline]
    fn clone(&self) -> Self {
        Self {
            enemies: self.enemies.clone(),
            piles: self.piles.clone(),
            pending: self.pending.clone(),
            ..*self
        }
    }

    #[inline]
    fn clone_from(&mut self, source: &Self) {
        let Self { player, relics, potions, ascension, turn, watched, result, .. } = *source;
        (self.player, self.relics, self.potions) = (player, relics, potions);
        (self.ascension, self.turn, self.watched, self.result) = (ascension, turn, watched, result);
        self.enemies.clone_from(&source.enemies);
        self.piles.clone_from(&source.piles);
        if self.pending.is_some() || source.pending.is_some() {
            self.pending.clone_from(&source.pending);
        }
    }
}

impl std::fmt::Debug for Position {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&serde_json::to_string(self).map_err(|_| std::fmt::Error)?)
    }
}
