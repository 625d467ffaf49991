//! From a position to its one setup.

use super::read::KIND_WORDS;
use crate::content::enemy_def::Memory;
use crate::{
    Counter, Enemy, EnemyMove, EnemySetup, Notes, Pending, PendingSetup, Pile, Position, Power,
    PowerSetup, Relic, Setup,
};

impl Setup {
    /// The setup of a position, with unmodelled cards under their own names.
    pub fn of(position: &Position, notes: &Notes) -> Self {
        let player = &position.player;
        let ending = Setup {
            result: position.result,
            hp: Some(player.hp.into()),
            max_hp: Some(player.max_hp.into()),
            unmodelled: notes.unmodelled().to_vec(),
            assumed: notes.assumed().to_vec(),
            ..Setup::default()
        };
        if position.result.is_some() {
            return ending;
        }
        let names = |pile| position.pile(pile).iter().map(|&card| notes.card_name(card));
        let (mut buffs, debuffs) = powers(player.powers());
        for entry in &mut buffs {
            let is = |power: Power| entry.name == power.name();
            let panache = is(Power::Panache).then(|| 5 - i64::from(player.panache_count));
            (entry.hp_loss, entry.cards_left) =
                (is(Power::Combust).then_some(player.combust_hp.into()), panache);
        }
        Setup {
            block: player.block.into(),
            energy: Some(player.energy.into()),
            max_energy: Some(player.max_energy.into()),
            turn: Some(position.turn.into()),
            ascension: Some(position.ascension.into()),
            hand: sorted(names(Pile::Hand)),
            draw_top: names(Pile::DrawTop).collect(),
            draw_pile: sorted(names(Pile::Draw)),
            draw_bottom: names(Pile::DrawBottom).collect(),
            discard_pile: sorted(names(Pile::Discard)),
            exhaust_pile: sorted(names(Pile::Exhaust)),
            relics: sorted(position.relics().map(|(relic, counter)| relic.with_counter(counter))),
            potions: sorted(position.potions().map(|potion| potion.to_string())),
            buffs,
            debuffs,
            cards_played: player.cards_played.into(),
            times_damaged: player.times_hurt.into(),
            enemies: position.enemies().iter().map(EnemySetup::from).collect(),
            pending: position.pending().map(|pending| PendingSetup::of(pending, notes)),
            ..ending
        }
    }
}

impl From<&Position> for Setup {
    fn from(position: &Position) -> Self {
        Setup::of(position, &Notes::default())
    }
}

impl From<&Enemy> for EnemySetup {
    fn from(enemy: &Enemy) -> Self {
        let (buffs, debuffs) = powers(enemy.powers());
        let mut setup = EnemySetup {
            name: enemy.kind.to_string(),
            hp: Some(enemy.hp.into()),
            max_hp: Some(enemy.max_hp.into()),
            escaped: enemy.escaped,
            block: enemy.block.into(),
            next_move: enemy.next.map(|next| next.to_string()),
            move_history: enemy.history().map(|made| made.to_string()).collect(),
            buffs,
            debuffs,
            ..EnemySetup::default()
        };
        let memory = Some(enemy.memory.into());
        match (enemy.kind.def().memory, enemy.next) {
            _ if !enemy.is_fighting() => {}
            (Memory::BiteDamage(..), _) => setup.bite_damage = memory,
            (Memory::UsedEntangle, _) => setup.used_entangle = Some(enemy.memory != 0),
            (Memory::Charge, Some(EnemyMove::Charging)) => setup.charge = memory,
            (Memory::TurnsSlept, Some(EnemyMove::Sleep)) => setup.turns_slept = memory,
            (Memory::NextModeShift, _) => setup.next_mode_shift = memory,
            (Memory::Cycle, Some(EnemyMove::Divider)) => setup.divider_damage = memory,
            (Memory::Cycle, _) if enemy.is_in_cycle() => {
                (setup.cycle_step, setup.burns_upgraded) = (memory, Some(enemy.burns_upgraded));
            }
            _ => {}
        }
        setup
    }
}

impl PendingSetup {
    fn of(pending: &Pending, notes: &Notes) -> Self {
        Self {
            pick: pending.pick,
            count: pending.count.into(),
            offered: pending.offered.iter().map(|&card| notes.card_name(card)).collect(),
            then: pending.then.iter().map(|action| serde_json::json!(action)).collect(),
        }
    }
}

impl Relic {
    /// The relic as a position writes it: `Pen Nib (9)`, `Lizard Tail (used)`, `Vajra`.
    pub fn with_counter(self, counter: u8) -> String {
        match self.counter() {
            _ if counter == 0 => self.to_string(),
            Counter::None => self.to_string(),
            Counter::Used => format!("{self} (used)"),
            Counter::UpTo(_) => format!("{self} ({counter})"),
            Counter::CardKinds => {
                let played = (0..).zip(KIND_WORDS).filter(|(bit, _)| counter >> bit & 1 == 1);
                format!("{self} ({})", played.map(|(_, word)| word).collect::<Vec<_>>().join(" "))
            }
        }
    }
}

fn sorted(names: impl Iterator<Item = String>) -> Vec<String> {
    let mut names: Vec<_> = names.collect();
    names.sort_unstable();
    names
}

/// The buffs and the debuffs, each sorted by name.
fn powers(held: impl Iterator<Item = (Power, i32)>) -> (Vec<PowerSetup>, Vec<PowerSetup>) {
    let mut held: Vec<_> = held.collect();
    held.sort_unstable_by_key(|(power, _)| power.name());
    let list = |debuffs: bool| {
        let listed = held.iter().filter(|(power, stacks)| power.is_debuff(*stacks) == debuffs);
        listed.map(|&(power, stacks)| PowerSetup::new(power, stacks.into())).collect()
    };
    (list(false), list(true))
}
