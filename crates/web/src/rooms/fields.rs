//! The fields of a room's forms.

use std::ops::RangeInclusive;

use engine::names;
use serde::Deserialize;

use crate::problem::Problem;

pub(super) const TIMER_SECONDS: RangeInclusive<u32> = 1..=3600;

/// A posted form.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(transparent)]
pub(crate) struct Fields(Vec<(String, String)>);

impl Fields {
    /// A field's value without the space round it, unless that leaves nothing.
    pub(crate) fn get(&self, name: &str) -> Option<&str> {
        let (_, value) = self.0.iter().find(|(key, _)| key == name)?;
        Some(value.trim()).filter(|value| !value.is_empty())
    }

    /// A player's name.
    pub(super) fn name(&self, field: &str, default: &str) -> Result<String, Problem> {
        let name = self.get(field).unwrap_or(default);
        names::check_player(name).map_err(|reason| Problem::bad(format!("{field}: {reason}.")))?;
        Ok(name.to_owned())
    }

    /// The seconds that a player has for each move.
    pub(super) fn timer(&self) -> Result<Option<u32>, Problem> {
        let Some(text) = self.get("timer") else { return Ok(None) };
        let seconds = text.parse().ok().filter(|seconds| TIMER_SECONDS.contains(seconds));
        seconds.map(Some).ok_or_else(|| {
            let (least, most) = TIMER_SECONDS.into_inner();
            Problem::bad(format!("The timer is \"{text:.40}\": give {least} to {most} seconds."))
        })
    }
}
