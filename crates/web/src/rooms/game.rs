//! The one trait through which a room hosts a game.
//!
//! A room works in rounds. It hands the game every input that has arrived, and a tick if one is
//! due; it stores what the game [kept](Effects::keep); and only then does it let the game
//! [tell](RoomGame::tell) each socket the news. So nobody hears of what a crash could lose.

use std::borrow::Cow;
use std::time::Duration;

use engine::Seat;
use maud::{Markup, html};
use rusqlite::Connection;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Fields, Outbox};
use crate::app::App;
use crate::problem::Problem;

/// One match of a game, as a room hosts it. A turn-based game gets this from
/// [`Turns`](super::Turns).
pub(crate) trait RoomGame: Sized + Send + Sync + 'static {
    /// Its name and its assets.
    const LOOK: Look;
    /// The length of a tick, in a real-time game.
    const TICK: Option<Duration> = None;
    /// If given, a match that was played to its end is followed by the next after this long,
    /// with no need to agree on a rematch.
    const RESTART_AFTER: Option<Duration> = None;
    /// Whether one browser may hold every seat.
    const PLAYS_LOCALLY: bool = true;

    /// What the players chose before the first match. It is stored as JSON.
    type Setup: Clone + Serialize + DeserializeOwned + Send + Sync;
    /// What a player sends, as `{"play": INPUT}`.
    type Input: DeserializeOwned + Send;
    /// A piece of the match that must outlive the server. It is stored as JSON.
    type Entry: Serialize + DeserializeOwned + Send + Sync;
    /// What one socket has been told so far. It is the default for a new socket or match.
    type Told: Default + Send;

    /// Reads the form with which the host makes the room.
    fn setup(
        app: &App,
        fields: &Fields,
    ) -> impl Future<Output = Result<Self::Setup, Problem>> + Send;

    /// What the form that accepts an invitation shows and asks, besides a name.
    fn guest_fields(_app: &App, _setup: &Self::Setup) -> impl Future<Output = Markup> + Send {
        async {
            html! {}
        }
    }

    /// Adds the guest's answers to the setup.
    fn seat_guest(
        _app: &App,
        setup: Self::Setup,
        _fields: &Fields,
    ) -> impl Future<Output = Result<Self::Setup, Problem>> + Send {
        async { Ok(setup) }
    }

    /// Begins a match, or takes it up again after the entries that it kept.
    fn start(
        app: &App,
        start: &Start<Self::Setup>,
        kept: Vec<Self::Entry>,
    ) -> Result<Self, Problem>;

    /// Takes a player's input. A spectator's never gets here, nor any after the match's end.
    fn input(
        &mut self,
        from: Role,
        input: Self::Input,
        effects: &mut Effects<Self::Entry>,
    ) -> Result<(), Refusal>;

    /// Reads an input from a form, for a browser without JavaScript.
    fn form_input(_fields: &Fields) -> Option<Self::Input> {
        None
    }

    /// Whether the game wants ticks now. A menu or a pause that says no costs nothing.
    fn is_ticking(&self) -> bool {
        false
    }

    /// Advances by one tick. None come while a player is away, or after the match's end.
    fn tick(&mut self, _effects: &mut Effects<Self::Entry>) {}

    /// Learns that a player has gone away, or that all are back. A match begins with all there.
    fn set_absent(&mut self, _absent: bool) {}

    /// Learns that the room ended the match: by a resignation, a claim or the turn timer.
    fn stop(&mut self, _outcome: Outcome, _effects: &mut Effects<Self::Entry>) {}

    /// The number of the decision that `seat` owes, if any. The turn timer starts anew with each.
    fn prompt(&self, _seat: Seat) -> Option<u32> {
        None
    }

    /// How the match ended by its own rules. The room then adds it to the tally.
    fn outcome(&self) -> Option<Outcome>;

    /// Sends one socket whatever it has not been `told` yet, which may be nothing. This runs
    /// after every round, except for a socket that is still busy with earlier messages.
    fn tell(&self, to: Role, told: &mut Self::Told, outbox: &mut Outbox);

    /// The game's part of the room's page.
    fn stage(&self, viewer: Role) -> Markup;

    /// What stands below the stage and never changes, such as "How to play".
    fn help() -> Markup {
        html! {}
    }

    /// A finished match as the file that `duelyard replay` reads, if enough of it was kept.
    fn record(app: &App, past: &Past<Self>) -> Option<String>;

    /// The game's part of the page that plays a finished match back.
    fn replay(app: &App, past: &Past<Self>) -> Result<Markup, Problem>;
}

/// A game's name and the assets of its stage.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Look {
    /// The name in forms, records and storage. The game's own page is at `/NAME`.
    pub name: &'static str,
    pub title: &'static str,
    /// Paths under `assets/`.
    pub styles: &'static [&'static str],
    pub scripts: &'static [&'static str],
}

/// What a match begins with. It is the same when the match is taken up again or played back.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Start<Setup> {
    pub setup: Setup,
    /// The match's number in its room, from 1.
    pub number: u32,
    pub names: [String; 2],
    /// The matches before this one.
    pub tally: Tally,
    /// Whether one browser holds every seat.
    pub local: bool,
    /// Random, and never sent to anyone by the room.
    pub seed: u64,
}

/// A finished match.
pub(crate) struct Past<G: RoomGame> {
    pub start: Start<G::Setup>,
    pub kept: Vec<G::Entry>,
    pub outcome: Outcome,
    /// The address of its replay page. With `/record` added, that of its [file](RoomGame::record).
    pub path: String,
    /// The page's `?step=`.
    pub step: Option<usize>,
}

/// What a browser is to a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Player(Seat),
    /// The holder of every seat of a local room.
    Local,
    Spectator,
}

impl Role {
    /// The seat of a player who holds just one.
    pub(crate) fn seat(self) -> Option<Seat> {
        match self {
            Role::Player(seat) => Some(seat),
            Role::Local | Role::Spectator => None,
        }
    }

    pub(crate) fn holds(self, seat: Seat) -> bool {
        self == Role::Local || self == Role::Player(seat)
    }
}

/// How a match ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Outcome {
    /// `None` is a draw.
    pub winner: Option<Seat>,
    pub by: Ending,
}

impl Outcome {
    /// The end of a match by the game's own rules.
    pub(crate) fn played(winner: Option<Seat>) -> Self {
        Self { winner, by: Ending::Play }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Ending {
    Play,
    Resignation,
    Timer,
    Absence,
}

/// The results of a room's matches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Tally {
    pub wins: [u32; 2],
    pub draws: u32,
}

impl Tally {
    pub(crate) fn with(mut self, outcome: Outcome) -> Self {
        match outcome.winner {
            Some(seat) => self.wins[seat] += 1,
            None => self.draws += 1,
        }
        self
    }
}

/// Why an input was refused, as a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Refusal(pub Cow<'static, str>);

impl Refusal {
    pub(crate) fn new(reason: impl Into<Cow<'static, str>>) -> Self {
        Self(reason.into())
    }
}

/// A write to a game's own tables.
pub(super) type Write = Box<dyn FnOnce(&Connection) -> rusqlite::Result<()> + Send + Sync>;

/// What a round must store, all or nothing, before anyone is told of it.
///
/// If that fails the players hear why, and the match is taken up again from its stored entries.
pub(crate) struct Effects<Entry> {
    pub(super) entries: Vec<Entry>,
    pub(super) writes: Vec<Write>,
}

impl<Entry> Effects<Entry> {
    /// Keeps an entry for [`RoomGame::start`] and for the replay.
    pub(crate) fn keep(&mut self, entry: Entry) {
        self.entries.push(entry);
    }

    /// Writes to the game's own tables, such as a leaderboard.
    pub(crate) fn write(
        &mut self,
        write: impl FnOnce(&Connection) -> rusqlite::Result<()> + Send + Sync + 'static,
    ) {
        self.writes.push(Box::new(write));
    }
}

impl<Entry> Default for Effects<Entry> {
    fn default() -> Self {
        Self { entries: Vec::new(), writes: Vec::new() }
    }
}
