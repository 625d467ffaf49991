//! A level: the settings of one battle, read from TOML.
//!
//! Lengths are in pixels, speeds in pixels a second and times in milliseconds.

mod boss;
mod cover;

use serde::{Deserialize, Serialize};

pub(crate) use self::boss::{Attack, AttackKind, BossPlan, Movement};
pub(crate) use self::cover::Cover;
use crate::bounded::{Bounded, Line, at_most};
use crate::geometry::Path;
use crate::{Name, Portrait, Scenery};

type Health = Bounded<1, 999>;
type WalkingSpeed = Bounded<0, 600>;
type LaserSpeed = Bounded<120, 6000>;

/// 14 pixels a tick.
pub(crate) const LASER_SPEED: i32 = 840;

/// A level whose every setting is within its limits. The default is the opening battle.
///
/// It is written out with all of its settings, so a replay does not depend on the defaults.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Level {
    title: Name,
    hint: Option<Line<200>>,
    picture: Scenery,
    pub(crate) coins: Bounded<0, 30>,
    pub(crate) coin_value: Bounded<0, 9999>,
    #[serde(deserialize_with = "at_most::<12, _, _>")]
    pub(crate) cover: Vec<Cover>,
    pub(crate) player: PlayerPlan,
    pub(crate) boss: BossPlan,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a table, such as [player]")]
pub(crate) struct PlayerPlan {
    pub(crate) health: Health,
    pub(crate) speed: WalkingSpeed,
    pub(crate) laser_speed: LaserSpeed,
    pub(crate) cooldown: Bounded<100, 5000>,
}

impl Default for Level {
    fn default() -> Self {
        Self {
            title: Line("Untitled".into()),
            hint: None,
            picture: Scenery::Meadow,
            coins: Bounded(8),
            coin_value: Bounded(25),
            cover: Vec::new(),
            player: PlayerPlan::default(),
            boss: BossPlan::default(),
        }
    }
}

impl Default for PlayerPlan {
    fn default() -> Self {
        Self {
            health: Bounded(4),
            speed: Bounded(240),
            laser_speed: Bounded(LASER_SPEED),
            cooldown: Bounded(450),
        }
    }
}

/// What is wrong with a level file, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {reason}")]
pub struct LevelError {
    line: usize,
    reason: String,
}

impl Level {
    /// Reads a level file, in any encoding that an editor may have saved it in.
    ///
    /// # Errors
    ///
    /// Names the line of the first setting that is misspelt or out of range.
    pub fn from_toml(file: &[u8]) -> Result<Self, LevelError> {
        let text = engine::text::decode(file).replace("\r\n", "\n").replace('\r', "\n");
        toml::from_str(&text).map_err(|error| {
            let start = error.span().map_or(0, |span| span.start);
            LevelError {
                line: 1 + text.bytes().take(start).filter(|&byte| byte == b'\n').count(),
                reason: engine::text::printable(error.message()).into_owned(),
            }
        })
    }

    /// What the level is called.
    pub fn title(&self) -> &str {
        self.title.as_str()
    }

    /// A line of advice.
    pub fn hint(&self) -> Option<&str> {
        self.hint.as_ref().map(Line::as_str)
    }

    /// The picture of its field.
    pub fn scenery(&self) -> Scenery {
        self.picture
    }

    /// What its boss is called.
    pub fn boss_name(&self) -> &str {
        self.boss.name.as_str()
    }

    /// The picture of its boss.
    pub fn portrait(&self) -> Portrait {
        self.boss.picture
    }

    /// The part of a path before the first cover on it, and whether there is any.
    pub(crate) fn up_to_cover(&self, whole: Path) -> (Path, bool) {
        self.cover.iter().fold((whole, false), |(path, blocked), block| {
            path.stopped_by(block.rect()).map_or((path, blocked), |part| (part, true))
        })
    }
}
