//! The start of a fight.

use engine::{Chance, Events};

use super::resolver::Resolver;
use crate::content::card_def::traits;
use crate::content::enemy_def::{Memory, Scaled};
use crate::content::trigger::Trigger;
use crate::notation::problem::Problems;
use crate::{
    Card, CardId, Encounter, Enemy, EnemyKind, EnemyMove, Event, InvalidPosition, Pile, Player,
    Position, Potion, Power, Relic, limits,
};

/// What the player brings to a fight.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Loadout {
    /// Hit points.
    pub hp: i32,
    /// Maximum hit points.
    pub max_hp: i32,
    /// The ascension, 0 to 20. It changes the enemies, and adds no curse to the deck.
    pub ascension: u8,
    /// Every card.
    pub deck: Vec<Card>,
    /// The cards of the deck that a bottle puts in the first hand.
    pub bottled: Vec<Card>,
    /// Each relic with its [`Counter`](crate::Counter)'s value, which is cut to fit.
    pub relics: Vec<(Relic, u8)>,
    /// The potions.
    pub potions: Vec<Potion>,
}

impl Default for Loadout {
    /// The Ironclad as a run begins.
    fn default() -> Self {
        let deck = [(CardId::Bash, 1), (CardId::Defend, 4), (CardId::Strike, 5)];
        Self {
            hp: 80,
            max_hp: 80,
            ascension: 0,
            deck: deck.into_iter().flat_map(|(id, count)| vec![Card::new(id); count]).collect(),
            bottled: Vec::new(),
            relics: vec![(Relic::BurningBlood, 0)],
            potions: Vec::new(),
        }
    }
}

/// A [`Loadout`] that has been checked, and can start any number of fights.
#[derive(Clone, Debug)]
pub struct Entrant(Position);

impl Loadout {
    /// Checks it against the limits.
    ///
    /// # Errors
    ///
    /// Names each field that is out of range.
    pub fn check(&self) -> Result<Entrant, InvalidPosition> {
        let mut problems = Problems::default();
        let max_hp = problems.number("maxHp", self.max_hp.into(), 1..=limits::NUMBER);
        let hp = problems.number("hp", self.hp.into(), 1..=max_hp.into());
        let ascension = problems.number("ascension", self.ascension.into(), 0..=limits::ASCENSION);
        problems.at_most("deck", self.deck.len(), limits::CARDS, "cards");
        problems.at_most("potions", self.potions.len(), limits::POTIONS, "potions");
        problems.into_result()?;

        let mut position = Position::blank(Player::new(hp, max_hp), ascension as u8);
        let mut bottled = self.bottled.clone();
        let mut deck = self.deck.clone();
        deck.sort_unstable();
        for card in deck {
            let bottle = bottled.iter().position(|&it| it == card).map(|i| bottled.swap_remove(i));
            let first = bottle.is_some() || card.is(traits::INNATE);
            position.piles.add(if first { Pile::DrawTop } else { Pile::Draw }, card.at_rest());
        }
        for &(relic, counter) in &self.relics {
            position.relics.insert(relic);
            position.relics.set_counter(relic, counter.min(relic.counter().most()));
        }
        position.relics.reset_turn_counters();
        position.relics.set_counter(Relic::CentennialPuzzle, 0);
        position.ready_pen_nib();
        self.potions.iter().for_each(|&potion| position.potions.insert(potion));
        position.survey();
        Ok(Entrant(position))
    }
}

impl Entrant {
    /// Starts a fight: rolls the enemies, lets the relics act and draws the first hand.
    pub fn start(
        &self,
        encounter: Encounter,
        chance: &mut impl Chance,
        events: &mut impl Events<Event>,
    ) -> Position {
        let mut position = self.0.clone();
        for (index, kind) in encounter.lineup(chance).enumerate() {
            position.enemies.insert(index, Enemy::roll(kind, position.ascension, chance));
        }
        position.roll_intents(chance);
        position.player.max_energy = position.natural_energy();
        position.player.energy = position.player.max_energy;

        let innate = position.piles.len(Pile::DrawTop);
        let mut resolver = Resolver::new(&mut position, chance, events);
        resolver.needs_survey = true;
        if resolver.at.player.is_bloodied() {
            resolver.fire(Trigger::Bloodied, 0);
        }
        resolver.fire(Trigger::FightStart, 0);
        resolver.open_turn(innate);
        resolver.finish_move();
        position
    }
}

impl Position {
    /// Gives Pen Nib's power if its counter stands at 9.
    pub(crate) fn ready_pen_nib(&mut self) {
        if self.relics.counter(Relic::PenNib) == 9 {
            self.player.set(Power::PenNib, 1);
        }
    }
}

impl Enemy {
    /// A new enemy with its HP and its powers rolled, and no move yet.
    fn roll(kind: EnemyKind, ascension: u8, chance: &mut impl Chance) -> Self {
        let mut between = |least: i32, most: i32| match most - least {
            0 => least,
            spread => least + chance.below(spread as u32 + 1) as i32,
        };
        let (least, most) = kind.hp_range(ascension).into_inner();
        let hp = between(least, most) as i16;
        let mut scaled =
            |least: Scaled, most: Scaled| between(least.at(ascension), most.at(ascension));
        let mut enemy = Enemy::new(kind, hp, hp);
        for &(power, least, most) in kind.def().powers {
            enemy.add(power, scaled(least, most));
        }
        enemy.memory = match kind.def().memory {
            Memory::BiteDamage(least, most) => scaled(least, most) as i16,
            Memory::Charge => 1,
            Memory::NextModeShift => enemy.power(Power::ModeShift) as i16 + 10,
            _ => 0,
        };
        if kind.def().find(EnemyMove::Sleep).is_some() {
            enemy.block = enemy.power(Power::Metallicize) as i16;
        }
        enemy
    }
}
