//! What an enemy is about to do.

use super::count;
use crate::content::enemy_def::Deed;
use crate::{Enemy, EnemyMove, Position};

/// An enemy's next move as the board shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Intent {
    /// The move.
    pub name: EnemyMove,
    /// The damage that each hit will really do, and the number of hits.
    pub attack: Option<(i32, u8)>,
    /// The kinds of thing that it does, at least one.
    pub kinds: Vec<IntentKind>,
    /// All that it does, in words.
    pub text: String,
}

/// A kind of thing that a move does: one icon each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum IntentKind {
    /// It deals damage.
    Attack,
    /// It gives Block.
    Defend,
    /// It strengthens the enemy.
    Buff,
    /// It weakens the player, or clutters the deck.
    Debuff,
    /// It leaves the fight.
    Escape,
    /// It splits in two.
    Split,
    /// It does nothing this turn.
    Wait,
}

impl Position {
    /// What an enemy will do, unless it is gone.
    pub fn intent(&self, enemy: &Enemy) -> Option<Intent> {
        let name = enemy.next?;
        let deeds = enemy.kind.def().deeds(enemy.next).iter();
        let (mut kinds, mut sentences): (Vec<_>, Vec<_>) =
            deeds.filter_map(|&deed| self.describe(enemy, deed)).unzip();
        if kinds.is_empty() {
            (kinds, sentences) = (vec![IntentKind::Wait], vec!["Does nothing.".into()]);
        }
        kinds.dedup();
        Some(Intent { name, attack: self.incoming(enemy), kinds, text: sentences.join(" ") })
    }

    fn describe(&self, enemy: &Enemy, deed: Deed) -> Option<(IntentKind, String)> {
        use IntentKind::{Attack, Buff, Debuff, Defend, Escape, Split, Wait};
        let level = self.ascension;
        Some(match deed {
            Deed::Hit(..) | Deed::HitRemembered(_) => match self.incoming(enemy)? {
                (damage, 1) => (Attack, format!("Attacks for {damage}.")),
                (damage, hits) => (Attack, format!("Attacks {hits} times for {damage}.")),
            },
            Deed::Guard(block) => (Defend, format!("Gains {} Block.", block.at(level))),
            Deed::Buff(power, stacks) => (Buff, format!("Gains {} {power}.", stacks.at(level))),
            Deed::Debuff(power, stacks) => match stacks.at(level) {
                0 => return None,
                _ if power.is_switch() => (Debuff, format!("Leaves you {power}.")),
                stacks @ ..0 => (Debuff, format!("Takes {} of your {power}.", -stacks)),
                stacks => (Debuff, format!("Gives you {stacks} {power}.")),
            },
            Deed::Litter(id, number) => {
                let cards = count(number.at(level), &format!("{id} card"));
                (Debuff, format!("Puts {cards} into your discard pile."))
            }
            Deed::Shield(block, _) => (
                Defend,
                format!("Gives another enemy {} Block, or itself if alone.", block.at(level)),
            ),
            Deed::SplitInto(..) => {
                (Split, "Splits into two slimes, each with the HP it has.".into())
            }
            Deed::Leave => (Escape, "Leaves the fight.".into()),
            Deed::CountToThree(next) | Deed::Doze(next) => {
                (Wait, format!("{next} comes in {}.", count(3 - i32::from(enemy.memory), "turn")))
            }
            Deed::Measure => (Wait, "Sizes its next attack to your HP.".into()),
            Deed::StokeBurns => (Debuff, "Upgrades your Burns.".into()),
            Deed::Uncurl => (Buff, format!("Trades Sharp Hide for {} Mode Shift.", enemy.memory)),
            Deed::Remember(_) | Deed::Count => return None,
        })
    }
}
