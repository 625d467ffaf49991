//! From a setup to a position, with every check on the way.

use std::str::FromStr;

use arrayvec::ArrayVec;
use engine::names::fold;
use engine::text::excerpt;

use super::problem::Problems;
use super::split_notes;
use crate::content::effect::Op;
use crate::state::pending::Action;
use crate::{
    Annotated, Card, CardId, Counter, FightResult, InvalidPosition, Notes, Pending, PendingSetup,
    Pile, Player, Position, Power, PowerSetup, Relic, Setup, limits,
};

/// The words for the bits of [`Counter::CardKinds`].
pub(super) const KIND_WORDS: [&str; 3] = ["attack", "skill", "power"];

/// More relics or powers than this cannot all be different.
const LONGEST_LIST: usize = 250;

/// A reading in progress.
pub(super) struct Reader {
    pub(super) problems: Problems,
    notes: Notes,
    /// The unmodelled names, folded.
    excused: Vec<String>,
}

impl TryFrom<&Setup> for Annotated {
    type Error = InvalidPosition;

    fn try_from(setup: &Setup) -> Result<Self, InvalidPosition> {
        let mut problems = Problems::default();
        problems.at_most("unmodelled", setup.unmodelled.len(), LONGEST_LIST, "names");
        problems.at_most("assumed", setup.assumed.len(), LONGEST_LIST, "notes");
        let unmodelled = setup.unmodelled.iter().take(LONGEST_LIST).cloned();
        let notes = Notes::new(unmodelled, setup.assumed.iter().take(LONGEST_LIST).cloned());
        let excused = notes.unmodelled().iter().map(|name| fold(name)).collect();
        let mut reader = Reader { problems, notes, excused };
        let position = reader.position(setup);
        reader.problems.into_result().map(|()| Annotated { position, notes: reader.notes })
    }
}

impl TryFrom<&Setup> for Position {
    type Error = InvalidPosition;

    fn try_from(setup: &Setup) -> Result<Self, InvalidPosition> {
        Annotated::try_from(setup).map(|annotated| annotated.position)
    }
}

impl Reader {
    fn position(&mut self, setup: &Setup) -> Position {
        let numbers = &mut self.problems;
        let max_hp = setup.max_hp.unwrap_or(setup.hp.unwrap_or(0).clamp(80, limits::NUMBER.into()));
        let max_hp = numbers.number("maxHp", max_hp, 1..=limits::NUMBER);
        let lost = setup.result == Some(FightResult::Lost);
        let (least, most) = if lost { (0, 0) } else { (1, max_hp.into()) };
        let hp = numbers.number("hp", setup.hp.unwrap_or(most.into()), least..=most);
        let ascension = setup.ascension.unwrap_or(0);
        let ascension = numbers.number("ascension", ascension, 0..=limits::ASCENSION) as u8;
        let mut position = Position::blank(Player::new(hp, max_hp), ascension);
        if let Some(result) = setup.result {
            position.conclude(result);
            return position;
        }

        self.piles(setup, &mut position);
        self.belongings(setup, &mut position);
        self.player_powers(setup, &mut position);
        self.enemies(&setup.enemies, &mut position);
        if let Some(pending) = &setup.pending {
            self.pending(pending, &mut position);
        }

        let mut count = |field, number| self.problems.number(field, number, 0..=limits::NUMBER);
        let max_energy = setup.max_energy.unwrap_or(position.natural_energy().into());
        let player = &mut position.player;
        player.block = count("block", setup.block);
        player.max_energy = count("maxEnergy", max_energy);
        player.energy = count("energy", setup.energy.unwrap_or(player.max_energy.into()));
        player.cards_played = count("cardsPlayed", setup.cards_played).min(3) as u8;
        player.times_hurt = count("timesDamaged", setup.times_damaged).min(4) as u8;
        position.turn = self.problems.number("turn", setup.turn.unwrap_or(1), 1..=limits::NUMBER);
        position.survey();
        position
    }

    /// The place of a name among the unmodelled ones.
    fn excuse(&self, name: &str) -> Option<usize> {
        let name = (!self.excused.is_empty()).then(|| fold(name))?;
        self.excused.iter().position(|excused| *excused == name)
    }

    /// Looks a name up. An unknown one is a problem unless it is declared unmodelled.
    pub(super) fn named<T>(&mut self, field: &str, name: &str) -> Option<T>
    where
        T: FromStr<Err: std::fmt::Display>,
    {
        if self.problems.is_full() {
            return None;
        }
        match name.trim().parse() {
            Err(_) if self.excuse(name).is_some() => None,
            read => self.problems.note(field, read),
        }
    }

    fn card(&mut self, field: &str, name: &str) -> Option<Card> {
        let excused = self.excuse(name).or_else(|| self.excuse(name.trim_end_matches('+')));
        match excused {
            Some(index) if name.parse::<Card>().is_err() => Some(Card::unknown(index)),
            _ => self.named(field, name),
        }
    }

    fn piles(&mut self, setup: &Setup, position: &mut Position) {
        let piles = [
            ("hand", Pile::Hand, &setup.hand),
            ("drawTop", Pile::DrawTop, &setup.draw_top),
            ("drawPile", Pile::Draw, &setup.draw_pile),
            ("drawBottom", Pile::DrawBottom, &setup.draw_bottom),
            ("discardPile", Pile::Discard, &setup.discard_pile),
            ("exhaustPile", Pile::Exhaust, &setup.exhaust_pile),
        ];
        self.problems.at_most("hand", setup.hand.len(), limits::HAND, "cards");
        let total = piles.iter().map(|(.., names)| names.len()).sum();
        let longest = piles.iter().max_by_key(|(.., names)| names.len()).map_or("", |pile| pile.0);
        if !self.problems.at_most(longest, total, limits::CARDS, "cards in all piles together") {
            return;
        }
        for (field, pile, names) in piles {
            let mut cards: Vec<_> =
                names.iter().filter_map(|name| self.card(field, name)).collect();
            if pile == Pile::DrawTop {
                cards.reverse();
            }
            for card in cards {
                position.piles.add(pile, if pile == Pile::Hand { card } else { card.at_rest() });
            }
        }
    }

    fn belongings(&mut self, setup: &Setup, position: &mut Position) {
        self.problems.at_most("relics", setup.relics.len(), LONGEST_LIST, "relics");
        for text in setup.relics.iter().take(LONGEST_LIST) {
            let (name, notes) = split_notes(text);
            let name = if self.excuse(text).is_some() { text } else { name };
            let Some(relic) = self.named::<Relic>("relics", name) else { continue };
            position.relics.insert(relic);
            let counter = read_counter(relic, &notes.collect::<Vec<_>>().join(" "));
            position.relics.set_counter(relic, self.problems.note("relics", counter).unwrap_or(0));
        }
        if self.problems.at_most("potions", setup.potions.len(), limits::POTIONS, "potions") {
            let potions = setup.potions.iter().filter_map(|name| self.named("potions", name));
            potions.for_each(|potion| position.potions.insert(potion));
        }
    }

    fn player_powers(&mut self, setup: &Setup, position: &mut Position) {
        let player = &mut position.player;
        for (field, list) in [("buffs", &setup.buffs), ("debuffs", &setup.debuffs)] {
            for (power, stacks, entry) in self.powers(field, list) {
                let numbers = &mut self.problems;
                if !power.suits_player() {
                    numbers.add(field, format_args!("only an enemy can have {power}"));
                } else if player.has(power) {
                    numbers.add(field, format_args!("{power} is listed twice: add them up"));
                }
                player.set(power, stacks);
                if power == Power::Combust {
                    let loss = entry.hp_loss.unwrap_or(1);
                    player.combust_hp = numbers.number("hpLoss", loss, 0..=limits::NUMBER);
                } else if power == Power::Panache {
                    let left = numbers.number("cardsLeft", entry.cards_left.unwrap_or(5), 1..=5);
                    player.panache_count = 5 - left as u8;
                }
            }
        }
        // In the middle of a move the power may still be on its way.
        if setup.pending.is_none() {
            position.ready_pen_nib();
        }
    }

    /// The powers of a list that have stacks.
    pub(super) fn powers<'a>(
        &mut self,
        field: &str,
        list: &'a [PowerSetup],
    ) -> Vec<(Power, i16, &'a PowerSetup)> {
        self.problems.at_most(field, list.len(), LONGEST_LIST, "powers");
        let read = |entry: &'a PowerSetup| {
            let power: Power = self.named(field, &entry.name)?;
            let least = if power.can_be_negative() { -limits::NUMBER } else { 0 };
            let field = format!("{field} ({power})");
            let stacks = match entry.stacks {
                // The game itself gives a switch -1 stacks.
                -1 | 1.. if power.is_switch() => 1,
                stacks => self.problems.number(&field, stacks, least..=limits::NUMBER),
            };
            (stacks != 0).then_some((power, stacks, entry))
        };
        list.iter().take(LONGEST_LIST).filter_map(read).collect()
    }

    fn pending(&mut self, setup: &PendingSetup, position: &mut Position) {
        let count = self.problems.number("pending.count", setup.count, 1..=limits::HAND as i32);
        let (pick, count) = (setup.pick, count as u8);
        let mut pending = Pending { pick, count, offered: ArrayVec::new(), then: ArrayVec::new() };
        let most = if pick.is_offer() { pending.offered.capacity() } else { 0 };
        if self.problems.at_most("pending.offered", setup.offered.len(), most, "cards") {
            let cards = setup.offered.iter().filter_map(|name| self.card("pending.offered", name));
            pending.offered.extend(cards);
            pending.offered.sort_unstable();
        }
        if self.problems.at_most("pending.then", setup.then.len(), Pending::MOST_WAITING, "steps") {
            let steps = setup.then.iter().map(read_action);
            pending.then.extend(steps.filter_map(|step| self.problems.note("pending.then", step)));
        }
        let cards = position.piles.total() + pending.cards_in_play().count();
        self.problems.at_most("pending.then", cards, limits::CARDS, "cards in the fight");
        if pending.then.iter().rev().skip(1).any(|action| action.op == Op::EndTurn) {
            self.problems.add("pending.then", "endTurn can only be the last step");
        }
        position.pending = Some(pending);
        if position.choices().next().is_none() && !pick.needs_confirming() {
            self.problems.add("pending", "there is no card to choose: leave it out");
        }
    }
}

impl Card {
    /// The placeholder for the unmodelled name with this index in its [`Notes`].
    pub(crate) fn unknown(index: usize) -> Card {
        Card::new(CardId::Unknown).with_extra(index as i32 + 1)
    }
}

fn read_action(json: &serde_json::Value) -> Result<Action, String> {
    let action: Action =
        serde::Deserialize::deserialize(json).map_err(|error: serde_json::Error| {
            error.to_string().chars().take(200).collect::<String>()
        })?;
    let least = match action.op {
        Op::Gain(power) | Op::Give(power) | Op::GiveAll(power) if power.can_be_negative() => -1,
        Op::Energy => -1,
        _ => 0,
    };
    let sound = (least * limits::NUMBER..=8 * limits::NUMBER).contains(&action.amount)
        && i32::from(action.repeats) <= limits::NUMBER
        && match action.op {
            Op::Pick(pick) => !pick.is_offer() && action.amount > 0,
            Op::Offer(_, pick) => pick.is_offer() && action.amount > 0,
            Op::Give(power) | Op::GiveAll(power) => power != Power::ModeShift,
            Op::Finish { card, .. } | Op::Autoplay { card, .. } => {
                action.repeats == 0 && card == card.at_rest()
            }
            Op::Echo(_) | Op::EndTurn => action.repeats == 0,
            _ => true,
        };
    if sound { Ok(action) } else { Err(format!("{json} cannot come about in a fight")) }
}

/// Reads what follows a relic in brackets. A number is accepted, and dropped, where the game
/// shows one that a fight has no use for.
pub(crate) fn read_counter(relic: Relic, note: &str) -> Result<u8, String> {
    let (counter, note) = (relic.counter(), note.to_lowercase());
    let kinds = note.split(' ').map(|word| KIND_WORDS.iter().position(|&kind| kind == word));
    let value = match (counter, note.parse::<u16>()) {
        _ if note.is_empty() => Some(0),
        (Counter::None, Ok(_)) => Some(0),
        // Pocketwatch counts on past the point where it matters.
        (_, Ok(number)) if relic == Relic::Pocketwatch => Some(number.min(counter.most().into())),
        (_, Ok(number)) => Some(number),
        (Counter::Used, _) if note == "used" => Some(1),
        (Counter::CardKinds, _) => kinds.map(|bit| Some(1 << bit?)).sum(),
        _ => None,
    };
    value.filter(|&value| value <= counter.most().into()).map(|value| value as u8).ok_or_else(
        || {
            let fix = match counter {
                Counter::None => "it has no counter".into(),
                Counter::Used => "write (used), or nothing".into(),
                Counter::UpTo(most) => format!("its counter runs from 0 to {most}"),
                Counter::CardKinds => "write up to two of attack, skill and power".into(),
            };
            format!("{relic} cannot have ({}): {fix}", excerpt(&note))
        },
    )
}
