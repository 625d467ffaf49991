//! The game as the engine sees it: two throws that arrive one at a time, the first kept hidden.

use engine::{Chance, Events, Game, Record, Seat, Step, names};
use serde::{Deserialize, Deserializer, Serialize, de};

use crate::{Hand, Played, Scoreboard, Throw};

/// The game's name in a [`Record`].
pub const GAME: &str = "rps";

/// The setup in a [`Record`]. Every game starts from [`Duel::default`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Setup {
    /// The names of the first seat and the second.
    #[serde(deserialize_with = "checked_names")]
    pub players: [String; 2],
}

fn checked_names<'de, D: Deserializer<'de>>(from: D) -> Result<[String; 2], D::Error> {
    let names = <[String; 2]>::deserialize(from)?;
    names.iter().try_for_each(|name| names::check_player(name)).map_err(de::Error::custom)?;
    Ok(names)
}

impl Default for Setup {
    fn default() -> Self {
        Self { players: ["Player 1".into(), "Player 2".into()] }
    }
}

impl Setup {
    /// The record of a game with these hands.
    pub fn record(self, hands: impl IntoIterator<Item = Hand>) -> Record<Setup, Step<Throw>> {
        let steps = |hand: Hand| {
            Seat::BOTH.map(|seat| Step { seat, chosen: hand.throw(seat), rolls: Vec::new() })
        };
        let mut record = Record::new(GAME, self);
        record.steps.extend(hands.into_iter().flat_map(steps));
        record
    }
}

/// A game, perhaps halfway through a hand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Duel {
    board: Scoreboard,
    hidden: [Option<Throw>; 2],
}

/// What a seat or a spectator may know of a [`Duel`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct View {
    /// The score.
    pub board: Scoreboard,
    /// Who has chosen, and waits for the other.
    pub ready: [bool; 2],
    /// The viewer's own throw, while it waits.
    pub chosen: Option<Throw>,
}

impl From<Scoreboard> for Duel {
    fn from(board: Scoreboard) -> Self {
        Self { board, hidden: [None; 2] }
    }
}

impl Game for Duel {
    type Move = Throw;
    type Event = Played;
    type View = View;

    fn moves(&self, seat: Seat) -> Vec<Throw> {
        match (self.board.winner(), self.hidden[seat]) {
            (None, None) => Throw::ALL.into(),
            _ => Vec::new(),
        }
    }

    fn play_unchecked(
        &mut self,
        seat: Seat,
        chosen: &Throw,
        _: &mut impl Chance,
        events: &mut impl Events<Played>,
    ) {
        self.hidden[seat] = Some(*chosen);
        if let [Some(first), Some(second)] = self.hidden {
            self.hidden = [None; 2];
            let played = self.board.play_unchecked(Hand([first, second]));
            events.emit(|| played);
        }
    }

    fn payoff(&self) -> Option<f64> {
        self.board.winner().map(|winner| f64::from(winner == Seat::First))
    }

    fn view(&self, viewer: Option<Seat>) -> View {
        View {
            board: self.board,
            ready: self.hidden.map(|throw| throw.is_some()),
            chosen: viewer.and_then(|seat| self.hidden[seat]),
        }
    }
}
