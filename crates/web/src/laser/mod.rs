//! The laser duel: its start page, its room, its leaderboards and its replays.

mod boards;
mod help;
mod replay;
mod room;
mod scores;
mod setup;
mod stage;
mod start;

use std::sync::Arc;

use axum::Router;
use axum::routing::get;
use engine::names;
use laser::{Campaign, Stage};

pub(crate) use self::room::LaserRoom;
use crate::app::App;
use crate::page::{LASER, Page};
use crate::problem::Problem;
use crate::rooms::RoomGame;

/// The campaign that the user's own levels make up.
const CUSTOM: &str = "custom";

pub(crate) fn routes() -> Router<App> {
    Router::new()
        .route("/laser", get(start::page))
        .route("/laser/scores", get(boards::page))
        .route("/laser/replays/{id}", get(replay::page))
        .route("/laser/replays/{id}/record", get(replay::record))
}

/// The built-in campaign, and then that of the user's own levels if there are any.
#[derive(Clone)]
pub(crate) struct Campaigns(Arc<[Campaign]>);

impl Campaigns {
    pub(crate) fn new(custom: Vec<Stage>) -> Self {
        let custom = (!custom.is_empty()).then(|| Campaign { id: CUSTOM.into(), stages: custom });
        Self([Campaign::built_in()].into_iter().chain(custom).collect())
    }

    /// The campaign that a form or a link names, and the index of the level if it names one.
    fn find(
        &self,
        campaign: Option<&str>,
        level: Option<&str>,
    ) -> Result<(&Campaign, Option<usize>), Problem> {
        let unknown = |error| Problem::bad(error).offer("Choose a level", LASER.path);
        let campaign = campaign.unwrap_or(&self.0[0].id);
        let campaign = names::find("campaign", campaign, &*self.0, |found| found.id.clone());
        let campaign = campaign.map_err(unknown)?;
        let stages = 0..campaign.stages.len();
        let find = |id| names::find("level", id, stages, |&index| &campaign.stages[index].id);
        Ok((campaign, level.map(find).transpose().map_err(unknown)?))
    }
}

fn campaign_title(campaign: &Campaign) -> &'static str {
    if campaign.id == CUSTOM { "Your levels" } else { "Campaign" }
}

fn frame(title: impl Into<String>) -> Page {
    LaserRoom::LOOK.styles.iter().copied().fold(Page::new(title).section(LASER), Page::style)
}

fn art(name: &str) -> String {
    format!("/assets/laser/art/{name}.svg")
}
