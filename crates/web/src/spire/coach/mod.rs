//! The coach: follows the real game, tells its page, and keeps each fight.

mod archive;
pub(super) mod page;

use std::sync::Arc;

use spire::import::{Deck, Followed, Follower, Heard, ImportError};
use spire::{Annotated, Played};
use tokio::sync::watch;

use super::deck;
use super::line::Line;
use crate::app::App;
use crate::store::Store;

/// What the coach's page shows. It can be watched for changes.
#[derive(Clone, Default)]
pub(crate) struct Coaching(Arc<watch::Sender<Status>>);

#[derive(Clone, Default)]
struct Status {
    /// `None` unless this server was started as the coach.
    news: Option<News>,
    /// The fight in progress, or else the last one.
    line: Option<Line>,
}

#[derive(Clone, PartialEq)]
enum News {
    Waiting,
    Fighting {
        floor: Option<i32>,
    },
    Resting {
        deck_link: String,
        is_reward: bool,
    },
    /// The game is somewhere that the rules do not cover.
    Lost(String),
}

/// Feeds CommunicationMod's lines to a [`Server`](crate::Server)'s page at [`Coach::PAGE`].
pub struct Coach {
    follower: Follower,
    coaching: Coaching,
    store: Store,
    /// The row that keeps the current fight.
    kept: Option<i64>,
}

impl Coach {
    /// The path of the page.
    pub const PAGE: &str = "/spire/coach";

    pub(crate) fn new(app: &App) -> Self {
        let coaching = app.coaching.clone();
        coaching.0.send_modify(|status| status.news = Some(News::Waiting));
        Self { follower: Follower::default(), coaching, store: app.store.clone(), kept: None }
    }

    /// Takes in one line from the mod. It must run on a runtime with several threads.
    ///
    /// # Errors
    ///
    /// Says why a line is unreadable. The next one can still be heard.
    pub async fn hear(&mut self, line: &str) -> Result<(), ImportError> {
        use ImportError::{LaterAct, NoRun, OtherCharacter, Position, UnknownChoice, UnknownEnemy};
        match tokio::task::block_in_place(|| self.follower.hear(line)) {
            Ok(Heard::Began) => {
                self.kept = None;
                self.show_fight().await;
            }
            Ok(Heard::Moved) => self.show_fight().await,
            Ok(Heard::Resting(deck)) => self.tell(resting(&deck)),
            Ok(_) => {}
            Err(NoRun) => self.tell(News::Waiting),
            Err(
                error @ (LaterAct { .. }
                | OtherCharacter(_)
                | Position(_)
                | UnknownChoice(_)
                | UnknownEnemy(_)),
            ) => {
                self.tell(News::Lost(error.to_string()));
            }
            Err(error) => return Err(error),
        }
        Ok(())
    }

    async fn show_fight(&mut self) {
        let Some(fight) = self.follower.fight() else { return };
        let line = line_of(fight);
        // Kept after every move, since the game may close without a word.
        if !fight.steps.is_empty() {
            match archive::keep(&self.store, self.kept, fight, &line).await {
                Ok(row) => self.kept = Some(row),
                Err(error) => tracing::error!("cannot keep the fight: {error}"),
            }
        }
        let news = Some(News::Fighting { floor: fight.floor });
        self.coaching.0.send_replace(Status { news, line: Some(line) });
    }

    fn tell(&self, news: News) {
        self.coaching.0.send_if_modified(|status| status.news.replace(news.clone()) != Some(news));
    }
}

fn resting(deck: &Deck) -> News {
    News::Resting { deck_link: deck::link_of(deck), is_reward: !deck.offered.is_empty() }
}

fn line_of(fight: &Followed) -> Line {
    let from = |position| Line::new(Annotated { position, notes: fight.notes.clone() });
    let mut line = from(fight.start.clone());
    for step in &fight.steps {
        let played = match &step.rolls {
            Some(rolls) => Played::rolled(step.chosen, rolls.clone()),
            None => Played::given(step.chosen, step.position.clone()),
        };
        if line.push(played).is_err() {
            line = from(step.position.clone());
        }
    }
    line.fit()
}
