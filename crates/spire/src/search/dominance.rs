//! Where one position is sure to be no worse than another.
//!
//! Each claim rests on imitation: from the better position the player can make the same moves as
//! from the worse, aiming at a survivor where a target is dead already, and end no lower. Every
//! exception here is something that would break that imitation.

use super::Frame;
use super::repertoire::Repertoire;
use crate::content::card_def::{Condition, traits};
use crate::content::effect::Op;
use crate::content::enemy_def::{Deed, Memory};
use crate::content::relic_def::Gate;
use crate::content::trigger::Trigger;
use crate::{Card, CardKind, Enemy, EnemyKind, EnemyMove, Move, Position, Power, Relic};

/// What helps the player, whatever the enemies.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Order {
    /// False with Red Skull, Meat on the Bone, a revival, or Divider yet to be measured.
    pub(super) more_hp: bool,
    /// Less Strength or more Weak on an enemy. False where pain has a use, or Block is kept.
    pub(super) softer_blows: bool,
    /// False where a longer fight can heal.
    earlier_win: bool,
    /// One enemy of several dying sooner.
    earlier_kill: bool,
    more_vulnerable: bool,
    /// Whether no relic or power cares about a plain card being played rather than discarded.
    plain_plays: bool,
    /// One bit for each kind of enemy that does more to a fight than hit and weaken.
    meddlers: u64,
    /// The same for those whose moves depend on who else is alive.
    shielders: u64,
}

/// For each enemy, a bit that says whether less of its HP, or more Vulnerable, is no worse.
#[derive(Clone, Copy, Default)]
pub(super) struct Softened {
    pub(super) hp: u8,
    pub(super) vulnerable: u8,
    /// Whether a hit on any enemy does nothing but take its HP.
    all_passive: bool,
}

const CARD_TRIGGERS: [Trigger; 4] =
    [Trigger::CardPlayed, Trigger::AttackPlayed, Trigger::SkillPlayed, Trigger::BlockGained];

/// The powers under which playing a plain card does more than the card says.
const WATCHFUL_POWERS: u64 = {
    let mut powers = Power::Corruption.bit()
        | Power::DoubleTap.bit()
        | Power::Duplication.bit()
        | Power::Panache.bit()
        | Power::Rupture.bit();
    let mut index = 0;
    while index < CARD_TRIGGERS.len() {
        powers |= Power::LISTENING[CARD_TRIGGERS[index] as usize];
        index += 1;
    }
    powers
};

impl Order {
    pub(super) fn new(
        position: &Position,
        all: &Repertoire,
        reads_hp: bool,
        can_heal: bool,
    ) -> Self {
        let has = |power| all.powers.contains(&power);
        let rides_on =
            |wanted| all.has_card(|id| id.def().rider.is_some_and(|(on, _)| on == wanted));
        let softer_blows = !(reads_hp
            || all.profits_from_pain()
            || has(Power::Barricade)
            || position.has_relic(Relic::Calipers)
            || has(Power::PlatedArmor) && has(Power::Juggernaut));
        let earlier_win = !reads_hp && !can_heal;
        let breaks_block = all.listens_for(Trigger::EnemyBlockBroken);
        let minds_deaths = all.listens_for(Trigger::EnemyDied);
        let hoarders =
            [Relic::RunicPyramid, Relic::IceCream, Relic::UnceasingTop, Relic::Necronomicon];
        let minds_plays = minds_deaths
            || breaks_block
            || CARD_TRIGGERS.into_iter().any(|trigger| all.listens_for(trigger))
            || all.hooks.iter().any(|hook| hook.gate == Gate::NoBlock)
            || hoarders.into_iter().any(|relic| position.has_relic(relic));
        let kinds = |test: fn(&Deed) -> bool| {
            let doing = EnemyKind::ALL.iter().filter(|&&kind| deeds(kind).any(test));
            doing.fold(0, |all, &kind| all | 1 << kind as u8)
        };
        Self {
            more_hp: !reads_hp,
            softer_blows,
            earlier_win,
            // A debuff that never comes leaves Artifact to cancel one that the player wanted.
            earlier_kill: earlier_win
                && softer_blows
                && !(minds_deaths || breaks_block || has(Power::Artifact))
                && !(rides_on(Condition::TargetVulnerable) || rides_on(Condition::TargetAttacking)),
            more_vulnerable: !breaks_block && !rides_on(Condition::TargetVulnerable),
            plain_plays: softer_blows && !minds_plays,
            meddlers: kinds(meddles),
            shielders: kinds(|deed| matches!(deed, Deed::Shield(..))),
        }
    }

    #[inline]
    pub(super) fn softened(&self, position: &Position) -> Softened {
        let (enemies, mut softened) = (&position.enemies, Softened::default());
        if !self.earlier_win {
            return softened;
        }
        let (mut reactive, mut meddling, mut splitting, mut shielding) = (0_u8, 0_u8, 0_u8, 0_u8);
        for index in enemies.targets() {
            let enemy = &enemies[index];
            let meddles =
                self.meddlers >> enemy.kind as u8 & 1 == 1 || enemy.has(Power::SporeCloud);
            reactive |= u8::from(reacts_to_damage(enemy)) << index;
            meddling |= u8::from(meddles) << index;
            splitting |= u8::from(enemy.kind.def().splits) << index;
            shielding |= ((self.shielders >> enemy.kind as u8) as u8 & 1) << index;
        }
        softened.hp = !splitting
            & match enemies.fighting.count_ones() {
                1 => enemies.fighting,
                _ if !self.earlier_kill || shielding != 0 || reactive.count_ones() > 1 => 0,
                // Of two, the other can then only die sooner by ending the fight.
                count if count == 2 || meddling == 0 => {
                    !meddling & if reactive == 0 { enemies.fighting } else { reactive }
                }
                _ => 0,
            };
        softened.vulnerable = if self.more_vulnerable { softened.hp & !reactive } else { 0 };
        softened.all_passive = softened.hp & !reactive == enemies.fighting;
        softened
    }
}

impl Frame {
    /// Whether some card among the legal `moves` is sure to be no worse played than discarded, so
    /// that ending the turn here need not be tried.
    #[inline]
    pub fn ending_wastes_a_card(&self, position: &Position, moves: &[Move]) -> bool {
        if moves.len() < 2
            || !self.order.plain_plays
            || position.player.present & WATCHFUL_POWERS != 0
            || position.watched & (traits::ACTS_ON_PLAY | traits::LIMITS_PLAYS) != 0
        {
            return false;
        }
        let mut passive = None;
        let mut is_harmless = |card: Card| match card.kind() {
            _ if !is_plain(card) => false,
            CardKind::Attack => {
                *passive.get_or_insert_with(|| self.order.softened(position).all_passive)
            }
            _ => !position.enemies.iter().any(|enemy| enemy.has(Power::Enrage)),
        };
        moves.iter().any(|&chosen| matches!(chosen, Move::Play { card, .. } if is_harmless(card)))
    }
}

/// Whether a card only hits or blocks, and then goes where discarding would put it.
#[inline]
fn is_plain(card: Card) -> bool {
    let def = card.def();
    matches!(def.kind, CardKind::Attack | CardKind::Skill)
        && !(card.is(traits::EXHAUSTS | traits::ETHEREAL)
            || card.is_free_once()
            || def.rider.is_some())
        && def
            .effects
            .iter()
            .all(|effect| matches!(effect.op, Op::Attack | Op::AttackAll | Op::Block))
}

/// Whether damage, now or later, changes more than its HP.
#[inline]
fn reacts_to_damage(enemy: &Enemy) -> bool {
    let def = enemy.kind.def();
    [Power::Angry, Power::CurlUp, Power::ModeShift, Power::SharpHide]
        .into_iter()
        .any(|p| enemy.has(p))
        || def.splits
        || def.memory == Memory::NextModeShift
        || enemy.next.or(enemy.history[1]) == Some(EnemyMove::Sleep)
}

/// Even a Slimed can help, by moving a shuffle.
fn meddles(deed: &Deed) -> bool {
    matches!(
        deed,
        Deed::Litter(..)
            | Deed::Shield(..)
            | Deed::SplitInto(..)
            | Deed::Debuff(Power::Entangled, _)
    )
}

fn deeds(kind: EnemyKind) -> impl Iterator<Item = &'static Deed> {
    kind.def().moves.iter().flat_map(|made| made.deeds)
}
