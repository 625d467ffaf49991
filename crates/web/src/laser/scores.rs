//! The leaderboards' table.

use laser::{Campaign, Replay, Stage, Tick};
use rusqlite::{Connection, OptionalExtension, params};

/// The leaderboard of one level, or of a whole campaign.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Board {
    campaign: String,
    /// Empty for the whole campaign.
    level: String,
}

pub(super) struct Entry {
    pub id: i64,
    pub name: String,
    pub character: String,
    pub score: u32,
    pub time: Tick,
    pub date: String,
}

impl Board {
    pub(super) fn whole(campaign: &Campaign) -> Self {
        Self { campaign: campaign.id.clone(), level: String::new() }
    }

    pub(super) fn level(campaign: &Campaign, stage: &Stage) -> Self {
        Self { campaign: campaign.id.clone(), level: stage.id.clone() }
    }

    pub(super) fn path(&self) -> String {
        let mut query = form_urlencoded::Serializer::new(String::new());
        query.append_pair("campaign", &self.campaign);
        if !self.level.is_empty() {
            query.append_pair("level", &self.level);
        }
        format!("/laser/scores?{}", query.finish())
    }
}

pub(super) fn insert(
    database: &Connection,
    board: &Board,
    replay: &Replay,
) -> rusqlite::Result<()> {
    let (player, (score, Tick(ticks))) = (replay.player(), replay.total());
    let mut statement = database.prepare_cached(
        "INSERT INTO laser_scores (campaign, level, name, character, score, ticks, replay)
         VALUES (?, ?, ?, ?, ?, ?, ?)",
    )?;
    let (name, character, file) = (player.name.as_str(), player.character.id(), replay.to_json());
    statement.execute(params![board.campaign, board.level, name, character, score, ticks, file])?;
    Ok(())
}

/// The highest scores first; of equal ones the faster, and then the earlier.
pub(super) fn best(
    database: &Connection,
    board: &Board,
    most: u32,
) -> rusqlite::Result<Vec<Entry>> {
    let mut statement = database.prepare_cached(
        "SELECT id, name, character, score, ticks, date(created, 'unixepoch') FROM laser_scores
         WHERE campaign = ? AND level = ? ORDER BY score DESC, ticks, id LIMIT ?",
    )?;
    let entries = statement.query_map(params![board.campaign, board.level, most], |row| {
        let (id, name, character, score, ticks, date) = row.try_into()?;
        Ok(Entry { id, name, character, score, time: Tick(ticks), date })
    })?;
    entries.collect()
}

/// An entry's replay file, and the board that it is on.
pub(super) fn replay(database: &Connection, id: i64) -> rusqlite::Result<Option<(Board, String)>> {
    let query = "SELECT campaign, level, replay FROM laser_scores WHERE id = ?";
    let found = database.query_row(query, [id], |row| row.try_into()).optional()?;
    Ok(found.map(|(campaign, level, file)| (Board { campaign, level }, file)))
}

#[cfg(test)]
mod tests {
    use laser::{Bout, Campaign, Character, Entrant, Lineup, Outcome, Replay, Tick, Verdict};
    use rusqlite::Connection;

    use super::{Board, best, insert};

    #[test]
    fn the_higher_score_ranks_first_and_then_the_faster() {
        let database = Connection::open_in_memory().unwrap();
        database.execute_batch(include_str!("../store/migrations/laser.sql")).unwrap();
        let campaign = Campaign::built_in();
        let board = Board::level(&campaign, &campaign.stages[0]);
        for (name, score, ticks) in [("slow", 500, 900), ("low", 400, 100), ("fast", 500, 300)] {
            let name = name.to_owned().try_into().unwrap();
            let outcome = Outcome::Won(engine::Seat::First);
            let bout = Bout {
                level: campaign.stages[0].level.clone(),
                lineup: Lineup::Solo(Entrant { name, character: Character::Pip, power: None }),
                seed: 0,
                inputs: Vec::new(),
                verdict: Verdict { outcome, ticks: Tick(ticks), scores: vec![score] },
            };
            insert(&database, &board, &Replay::new(vec![bout])).unwrap();
        }
        let names: Vec<_> =
            best(&database, &board, 9).unwrap().into_iter().map(|e| e.name).collect();
        assert_eq!(names, ["fast", "slow", "low"]);
        assert!(best(&database, &Board::whole(&campaign), 9).unwrap().is_empty());
    }
}
