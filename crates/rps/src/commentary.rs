//! The words for a hand, shared by the terminal and the pages.

use engine::Seat;

use crate::{BONUS, Hand, Played};

/// Tells hands to one listener, who is "You" if they hold a seat.
#[derive(Clone, Copy, Debug)]
pub struct Commentary<'a> {
    /// The players' names, as they stand at the start of a sentence.
    pub names: [&'a str; 2],
    /// The listener's seat; `None` is a spectator.
    pub listener: Option<Seat>,
}

impl<'a> Commentary<'a> {
    /// For a person in the first seat and a bot in the second.
    pub const AGAINST_BOT: Commentary<'static> =
        Commentary { names: ["You", "The bot"], listener: Some(Seat::First) };

    /// Both seats, the listener's first.
    pub fn seats(self) -> [Seat; 2] {
        let near = self.listener.unwrap_or(Seat::First);
        [near, near.other()]
    }

    /// What the listener calls `seat`.
    pub fn name(self, seat: Seat) -> &'a str {
        if self.listener == Some(seat) { "You" } else { self.names[seat] }
    }

    /// Who threw what.
    pub fn throws(self, hand: Hand) -> String {
        (self.seats())
            .map(|seat| format!("{} played {}.", self.name(seat), hand.throw(seat)))
            .join(" ")
    }

    /// Who won the hand.
    pub fn verdict(self, hand: Hand) -> String {
        match (hand.winner(), self.listener) {
            (Some(winner), Some(listener)) if winner == listener => "You Win! :)".into(),
            (Some(_), Some(_)) => "You Lose :(".into(),
            (None, Some(_)) => "You tied".into(),
            (Some(winner), None) => format!("{} won the hand.", self.name(winner)),
            (None, None) => "They tied.".into(),
        }
    }

    /// A message each for the bonus, the round and the game, as far as the hand won them.
    pub fn prizes(self, played: &Played) -> Vec<String> {
        let Some(winner) = played.hand.winner() else { return Vec::new() };
        let name = self.name(winner);
        let score = |pair: [u8; 2]| format!("{}–{}", pair[winner], pair[winner.other()]);
        let rounds = played.after.rounds();
        let bonus =
            played.bonus.then(|| format!("Three in a row! {name} won {BONUS} bonus points."));
        let round = (played.round).map(|points| {
            format!("{name} won round {}, {}.", rounds[0] + rounds[1], score(points))
        });
        let game =
            (played.after.winner()).map(|_| format!("{name} won the game, {}!", score(rounds)));
        [bonus, round, game].into_iter().flatten().collect()
    }
}
