//! The rules: how a move changes a position.
//!
//! As in the game, effects are actions in a queue, and a trigger puts its own either straight
//! after the current action or behind all that wait. docs/spire-rules.md gives the whole order.

mod act;
mod cards;
mod choice;
mod damage;
mod enemy_turn;
pub(crate) mod legal;
mod numbers;
mod play;
mod resolver;
pub(crate) mod start;
mod triggers;
mod turn;

use engine::{Chance, Events, Game, IllegalMove, Seat};

use self::resolver::Resolver;
use crate::{Event, FightResult, Move, Position};

impl Position {
    /// Makes a legal move: one from [`legal_moves`](Self::legal_moves), or one that
    /// [`check`](Self::check) has passed. It never allocates.
    #[inline]
    pub fn apply(
        &mut self,
        chosen: Move,
        chance: &mut impl Chance,
        events: &mut impl Events<Event>,
    ) {
        let mut resolver = Resolver::new(self, chance, events);
        match chosen {
            Move::Play { card, target, choice } => {
                resolver.choice = choice;
                resolver.play_from_hand(card, target.map_or(0, usize::from));
            }
            Move::Drink { potion, target, choice } => {
                resolver.choice = choice;
                resolver.drink(potion, target.map_or(0, usize::from));
            }
            Move::EndTurn => resolver.end_turn(),
            Move::Choose(card) => resolver.resume(Some(card)),
            Move::Confirm | Move::Skip => resolver.resume(None),
        }
        resolver.finish_move();
    }

    /// The first stage of [`Move::EndTurn`]: the player's turn ends and the enemies act.
    ///
    /// The three stages together ask chance exactly what the whole move does. If this one ends
    /// the fight or stops for a choice, the other two do nothing.
    #[inline]
    pub fn let_enemies_act(&mut self, chance: &mut impl Chance, events: &mut impl Events<Event>) {
        let mut resolver = Resolver::new(self, chance, events);
        resolver.let_enemies_act();
        resolver.wrap_up();
    }

    /// The last stage of [`Move::EndTurn`], after [`roll_intents`](Self::roll_intents): the next
    /// turn starts, with its draw.
    #[inline]
    pub fn start_turn(&mut self, chance: &mut impl Chance, events: &mut impl Events<Event>) {
        if self.result.is_none() {
            let mut resolver = Resolver::new(self, chance, events);
            resolver.start_turn();
            resolver.finish_move();
        }
    }
}

impl Game for Position {
    type Move = Move;
    type Event = Event;
    type View = Position;

    fn moves(&self, seat: Seat) -> Vec<Move> {
        let mut moves = Vec::new();
        if seat == Seat::First {
            self.legal_moves(&mut moves);
        }
        moves
    }

    fn play_unchecked(
        &mut self,
        _: Seat,
        chosen: &Move,
        chance: &mut impl Chance,
        events: &mut impl Events<Event>,
    ) {
        self.apply(*chosen, chance, events);
    }

    /// The HP after a won fight, or 0.
    fn payoff(&self) -> Option<f64> {
        self.result.map(|result| match result {
            FightResult::Won => self.player.hp.into(),
            FightResult::Lost => 0.0,
        })
    }

    fn view(&self, _: Option<Seat>) -> Position {
        self.clone()
    }

    // Some legal moves are not listed, such as a Headbutt that leaves its choice for later.
    fn play(
        &mut self,
        seat: Seat,
        chosen: &Move,
        chance: &mut impl Chance,
        events: &mut impl Events<Event>,
    ) -> Result<(), IllegalMove> {
        if self.result.is_some() {
            return Err(IllegalMove::GameOver);
        }
        if seat != Seat::First {
            return Err(IllegalMove::NotYourTurn);
        }
        self.check(*chosen).map_err(|_| IllegalMove::NotOffered)?;
        self.apply(*chosen, chance, events);
        Ok(())
    }
}

/// The index of a random item of a list that is not empty. Enumeration tries only one of a run
/// of equal items.
pub(crate) fn random_index<T: PartialEq>(items: &[T], chance: &mut impl Chance) -> usize {
    let drawn = chance.draw(items, 1);
    (0..items.len()).find(|&index| drawn.contains(index)).unwrap_or(0)
}
