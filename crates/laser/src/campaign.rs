//! Levels in the order in which they are played, and the ones that come with the game.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::Level;

macro_rules! embedded {
    ($folder:literal: $($id:literal),+) => {
        [$(($id, include_str!(concat!("../levels/", $folder, "/", $id, ".toml")))),+]
    };
}

/// Levels to be won one after another.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Campaign {
    /// Its name in links and on leaderboards.
    pub id: String,
    /// Its levels, in order.
    pub stages: Vec<Stage>,
}

/// A level in a campaign.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stage {
    /// Its name in links and on leaderboards: that of its file.
    pub id: String,
    /// The level.
    pub level: Arc<Level>,
}

impl Campaign {
    /// The most levels that a campaign may have, and so the most battles in a replay.
    pub const MOST_STAGES: usize = 100;

    /// The campaign that comes with the game.
    pub fn built_in() -> Self {
        let files = embedded!("campaign": "meadow", "cove", "hollow", "summit", "teatime");
        let stages = files.map(|(id, file)| Stage { id: id.into(), level: read(file) });
        Self { id: "main".into(), stages: stages.into() }
    }
}

/// The fields on which duels take turns. Each is the same from both sides.
pub fn duel_fields() -> Vec<Arc<Level>> {
    embedded!("duel": "lawn", "docks", "rink").map(|(_, file)| read(file)).into()
}

fn read(file: &str) -> Arc<Level> {
    Arc::new(Level::from_toml(file.as_bytes()).expect("the tests play every embedded level"))
}
