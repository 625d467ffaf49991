//! What stays true for the whole of a fight, from one position on.

use engine::{Script, Silent};

use super::dominance::Order;
use super::repertoire::{Repertoire, heals};
use crate::content::effect::{Op, Spoils};
use crate::content::enemy_def::Deed;
use crate::content::relic_def::Gate;
use crate::content::trigger::Trigger;
use crate::{Counter, Enemy, FightResult, Pile, Player, Position, Relic, limits};

/// The HP that stands for every HP, where no rule reads it. It is out of reach of death and of
/// the cap on healing.
pub(super) const ANY_HP: i16 = 5000;
/// The maximum that goes with it, which leaves room for a win to raise it.
const ANY_MAX_HP: i16 = 8000;
/// Cards past this many could bring a fight to the limit, which counts exhausted cards too.
const CROWDED: usize = limits::CARDS / 2;
/// More maximum HP than potions can give, even those that brew others.
const GROWTH_FROM_POTIONS: i32 = 200;

/// The facts that let a search leave things out of its keys, bound values and compare positions.
///
/// They hold for every position that can follow the one from which they were taken.
#[derive(Clone, PartialEq, Eq)]
pub struct Frame {
    /// All that no move changes.
    pub(super) blank: Position,
    /// Whether nothing but death depends on the player's HP, and nothing heals before the end.
    pub(super) ignores_hp: bool,
    /// Later turns are all alike.
    pub(super) last_turn: i16,
    pub(super) reads_exhausted: bool,
    pub(super) has_counters: bool,
    pub(super) has_potions: bool,
    pub(super) order: Order,
    healing: Healing,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Healing {
    /// The most that winning heals, and the most that it raises maximum HP.
    victory: (i32, i32),
    /// The most HP that one can leave the fight with, where [`Frame::ignores_hp`].
    cap: i32,
    without_cards: bool,
    /// Whether anything heals more than by the maximum HP that it adds.
    unbounded: bool,
    growth_for_a_kill: i32,
    other_growth: i32,
}

impl Frame {
    /// The frame of a fight that is not over.
    pub fn new(position: &Position) -> Self {
        let all = Repertoire::of(position);
        let mut blank = Position::blank(Player::new(ANY_HP, ANY_MAX_HP), position.ascension);
        blank.player.max_energy = position.player.max_energy;
        position.relics.iter().for_each(|relic| blank.relics.insert(relic));
        let gates = || position.relics.iter().flat_map(|r| r.def().hooks()).map(|hook| hook.gate);

        let revives = all.potions.iter().any(|potion| potion.def().revives)
            || position.has_relic(Relic::LizardTail)
                && position.relics.counter(Relic::LizardTail) == 0;
        let reads_hp = revives
            || all.listens_for(Trigger::Bloodied)
            || gates().any(|gate| gate == Gate::Bloodied)
            || position.enemies.iter().any(will_measure_hp);
        let can_heal = revives || all.does(heals);
        let ignores_hp = !reads_hp && !can_heal && position.player.max_hp < ANY_HP;

        let max_hp = position.player.max_hp;
        let cap = hp_after_victory(&blank, max_hp, max_hp);
        let feeds = (all.cards.iter().flat_map(|id| id.def().effects))
            .filter(|effect| effect.op == Op::OnKill(Spoils::MaxHp));
        let healing = Healing {
            victory: (hp_after_victory(&blank, 1, ANY_HP) - 1, cap - i32::from(max_hp)),
            cap,
            without_cards: revives || all.heals_without_cards,
            unbounded: revives
                || position.has_relic(Relic::MagicFlower)
                || all.does(|op| heals(op) && op != Op::OnKill(Spoils::MaxHp)),
            growth_for_a_kill: feeds.map(|effect| effect.amount[1].into()).max().unwrap_or(0),
            other_growth: GROWTH_FROM_POTIONS * i32::from(all.does(|op| op == Op::MaxHp)),
        };
        let turn_of = |gate| if let Gate::OnTurn(turn) = gate { i16::from(turn) } else { 0 };
        Self {
            ignores_hp,
            last_turn: 1 + gates().map(turn_of).max().unwrap_or(0),
            reads_exhausted: all.exhumes() || position.piles.total() > CROWDED,
            has_counters: position.relics.iter().any(|relic| relic.counter() != Counter::None),
            has_potions: !all.potions.is_empty(),
            order: Order::new(position, &all, reads_hp, can_heal),
            healing,
            blank,
        }
    }

    /// The position as a search should hold it. Its HP may be a stand-in: the search then counts
    /// losses, and takes them from the real HP itself.
    pub fn admit(&self, position: &Position) -> Position {
        let mut admitted = position.clone();
        if self.ignores_hp {
            (admitted.player.hp, admitted.player.max_hp) = (ANY_HP, ANY_MAX_HP);
        }
        admitted
    }

    /// The HP with which an admitted fight was won, as [`hp_after_winning`] takes it.
    ///
    /// [`hp_after_winning`]: Self::hp_after_winning
    #[inline]
    pub fn hp_at_victory(&self, ended: &Position) -> Option<i32> {
        let heal = if self.ignores_hp { self.healing.victory.0 } else { 0 };
        (ended.result == Some(FightResult::Won)).then(|| ended.player.hp() - heal)
    }

    /// The HP after a fight that was won with `hp` in real terms.
    #[inline]
    pub fn hp_after_winning(&self, hp: i32) -> i32 {
        if self.ignores_hp { (hp + self.healing.victory.0).min(self.healing.cap) } else { hp }
    }

    /// No line from `position` gains more HP than this before [`hp_after_winning`].
    ///
    /// [`hp_after_winning`]: Self::hp_after_winning
    #[inline]
    pub fn headroom(&self, position: &Position) -> u16 {
        if self.ignores_hp { 0 } else { self.most_healing(position) }
    }

    /// No line from a real position ends with more HP than this.
    #[inline]
    pub fn most_final_hp(&self, position: &Position) -> i32 {
        self.hp_after_winning(position.player.hp() + i32::from(self.headroom(position)))
    }

    fn most_healing(&self, position: &Position) -> u16 {
        let Healing { victory, without_cards, unbounded, growth_for_a_kill, other_growth, .. } =
            self.healing;
        let missing = position.player.max_hp() - position.player.hp();
        let can_heal = without_cards
            || position.pending.is_some()
            || position.piles.cards_in(&Pile::IN_PLAY).any(|card| card.def().heals);
        let (mut healed, mut growth) = (0, 0);
        if can_heal {
            let fighting = position.enemies.iter().filter(|enemy| enemy.is_fighting());
            let kills: i32 =
                fighting.map(|enemy| if enemy.kind.def().splits { 4 } else { 1 }).sum();
            growth = kills * growth_for_a_kill + other_growth;
            healed = growth + if unbounded { missing } else { 0 };
        }
        (healed + victory.0).min(missing + growth + victory.1) as u16
    }
}

fn hp_after_victory(blank: &Position, hp: i16, max_hp: i16) -> i32 {
    let mut won = blank.clone();
    won.player = Player::new(hp, max_hp);
    won.let_enemies_act(&mut Script::new(&[]), &mut Silent);
    won.player.hp()
}

/// A move that measures the player's HP is only ever an enemy's first.
fn will_measure_hp(enemy: &Enemy) -> bool {
    enemy.kind.def().deeds(enemy.next).iter().any(|deed| matches!(deed, Deed::Measure))
}
