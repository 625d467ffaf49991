//! From a CommunicationMod state to a position's setup.

use engine::text::excerpt;

use super::cards::CardReader;
use super::command::Layout;
use super::findings::{Findings, Topic};
use super::message::{Game, GamePower};
use super::{ImportError, choice, enemies, relics};
use crate::{FightResult, Potion, Power, PowerSetup, Setup};

/// A state, read.
pub(super) struct Reading {
    pub(super) setup: Setup,
    pub(super) layout: Layout,
    /// The topic of each guess in the setup.
    pub(super) topics: Vec<Topic>,
}

pub(super) fn read(game: &Game) -> Result<Reading, ImportError> {
    game.check_character()?;
    let Some(combat) = &game.combat_state else {
        let screen = game.screen_type.to_lowercase().replace('_', " ");
        return Err(ImportError::OutsideCombat(excerpt(&screen)));
    };
    let (mut findings, mut layout) = (Findings::default(), Layout::default());
    let player = &combat.player;
    let enemies = enemies::read(game, combat, &mut layout, &mut findings)?;
    if player.current_hp <= 0 || combat.monsters.iter().all(|monster| !monster.is_fighting()) {
        let setup = ending(player.current_hp, player.max_hp);
        return Ok(Reading { setup, layout, topics: Vec::new() });
    }

    let mut setup = Setup {
        hp: Some(player.current_hp.into()),
        max_hp: Some(player.max_hp.into()),
        block: player.block.into(),
        energy: Some(player.energy.into()),
        turn: Some(combat.turn.into()),
        ascension: Some(game.ascension_level.into()),
        times_damaged: combat.times_damaged.into(),
        buffs: powers(&player.powers, Power::suits_player, &mut findings),
        enemies,
        ..Setup::default()
    };
    let cards = CardReader::new(game, combat);
    cards.fill_piles(&mut setup, &mut layout, &mut findings);
    choice::read(game, combat, &cards, &mut setup, &mut layout, &mut findings)?;
    relics::fill(game, combat, &mut setup, &mut findings);
    layout.potions = potions(game, &mut findings);
    setup.potions = layout.potions.iter().flatten().map(Potion::to_string).collect();

    let topics = findings.guesses.iter().map(|&(topic, _)| topic).collect();
    setup.assumed = findings.assumed();
    setup.unmodelled = findings.unmodelled;
    Ok(Reading { setup, layout, topics })
}

/// A fight that is over.
pub(super) fn ending(hp: i32, max_hp: i32) -> Setup {
    Setup {
        result: Some(if hp > 0 { FightResult::Won } else { FightResult::Lost }),
        hp: Some(hp.max(0).into()),
        max_hp: Some(max_hp.into()),
        ..Setup::default()
    }
}

/// What each potion slot holds.
pub(super) fn potions(game: &Game, findings: &mut Findings) -> Vec<Option<Potion>> {
    let slots = game.potions.iter();
    slots.map(|slot| potion(&slot.id, slot.name.as_deref(), findings)).collect()
}

pub(super) fn potion(id: &str, name: Option<&str>, findings: &mut Findings) -> Option<Potion> {
    let potion = Potion::from_game_id(id);
    if potion.is_none() && id != "Potion Slot" {
        findings.leave_out(id, name);
    }
    potion
}

/// The powers that the rules know and that `suit` their holder.
pub(super) fn powers(
    shown: &[GamePower],
    suit: fn(Power) -> bool,
    findings: &mut Findings,
) -> Vec<PowerSetup> {
    let mut powers = Vec::<PowerSetup>::new();
    for shown in shown {
        let Some((_, power)) = power(shown).filter(|&(power, _)| suit(power)) else {
            findings.leave_out(&shown.id, shown.name.as_deref());
            continue;
        };
        // Each bomb is a power of its own in the game.
        match powers.iter_mut().find(|held| held.name == power.name) {
            Some(held) => held.stacks += power.stacks,
            None => powers.push(power),
        }
    }
    powers
}

fn power(shown: &GamePower) -> Option<(Power, PowerSetup)> {
    let amount = i64::from(shown.amount);
    let damage = shown.damage.map(i64::from);
    let (power, stacks) = if shown.id.starts_with("TheBomb") {
        let fuses = [Power::BombIn1, Power::BombIn2, Power::BombIn3];
        (*fuses.get(usize::try_from(amount - 1).ok()?)?, damage?)
    } else {
        match Power::from_game_id(&shown.id)? {
            Power::Panache => (Power::Panache, damage?),
            power if power.is_switch() => (power, 1),
            power => (power, amount),
        }
    };
    let setup = PowerSetup {
        hp_loss: shown.misc.filter(|_| power == Power::Combust).map(i64::from),
        cards_left: (power == Power::Panache).then_some(amount),
        ..PowerSetup::new(power, stacks)
    };
    Some((power, setup))
}
