//! The fighters that people made, in SQLite.

use std::fmt;
use std::path::Path;

use arena::roster::MOST_FIGHTERS;
use arena::{Fighter, Roster};
use axum::http::StatusCode;
use engine::names::{self, UnknownName, fold};
use rusqlite::types::Type;
use rusqlite::{Connection, OptionalExtension, Row, params};

use super::FIGHTERS;
use crate::app::App;
use crate::problem::Problem;
use crate::store::{Store, StoreError};
use crate::visitor::Visitor;

/// A picture that no fighter has is kept for this many seconds after its upload, since a form
/// with a mistake in it may still be open.
const PICTURE_GRACE: u32 = 3600;

/// The fighters that were added to a data folder's arena. Its own methods act for the person who
/// runs the server, who may change any of them.
#[derive(Clone)]
pub struct SavedFighters(Store);

#[derive(Clone)]
pub(super) struct Saved {
    pub(super) id: i64,
    pub(super) owner: Option<Visitor>,
    pub(super) fighter: Fighter,
}

/// Why fighters were not saved, read or removed.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SaveError {
    /// A built-in fighter, or somebody else's, has the name.
    #[error("there is a fighter named {0:?} already; choose another name")]
    NameTaken(String),
    /// There is no room for more.
    #[error("the arena holds at most 2,000 fighters, the built-in ones included; delete some")]
    Full,
    /// No saved fighter has the name.
    #[error(transparent)]
    Unknown(#[from] UnknownName),
    /// The database failed.
    #[error(transparent)]
    Database(Box<dyn std::error::Error + Send + Sync>),
}

/// What an import did.
#[derive(Clone, Copy, Debug, Default)]
pub struct ImportCounts {
    added: usize,
    updated: usize,
    unchanged: usize,
}

impl SavedFighters {
    /// Opens the database in `folder`, which a server may be using.
    ///
    /// # Errors
    ///
    /// If it cannot be opened or made.
    pub fn open(folder: &Path) -> Result<Self, SaveError> {
        Store::open(folder).map(Self).map_err(|error| SaveError::Database(error.into()))
    }

    /// Closes the database, which is a single file again once nothing else has it open.
    pub async fn close(self) {
        self.0.close().await;
    }

    /// The built-in fighters, then the saved ones from oldest to newest.
    ///
    /// # Errors
    ///
    /// If the database fails.
    pub async fn roster(&self) -> Result<Vec<Fighter>, SaveError> {
        let saved = self.all().await?.into_iter().map(|saved| saved.fighter);
        Ok(Roster::built_in().fighters().iter().cloned().chain(saved).collect())
    }

    /// Adds or replaces every fighter of `roster`, or none.
    ///
    /// # Errors
    ///
    /// If one differs from a built-in fighter of its name, or there is no room.
    pub async fn import(&self, roster: Roster) -> Result<ImportCounts, SaveError> {
        self.import_for(None, roster).await
    }

    /// Removes the fighter that goes by `name`, and gives its name as it was spelled.
    ///
    /// # Errors
    ///
    /// If no saved fighter goes by it.
    pub async fn remove(&self, name: &str) -> Result<String, SaveError> {
        let all = self.all().await?;
        let saved = names::find("saved fighter", name, &all, |&saved| saved.fighter.name())?;
        self.delete(saved.id).await?;
        Ok(saved.fighter.name().to_owned())
    }

    pub(super) fn of(app: &App) -> Self {
        Self(app.store.clone())
    }

    pub(super) async fn all(&self) -> Result<Vec<Saved>, StoreError> {
        let select = "SELECT id, owner, fighter FROM arena_fighters ORDER BY id";
        let rows =
            move |db: &Connection| db.prepare_cached(select)?.query_map([], unparsed)?.collect();
        // Parsed here, since the rooms wait for the database's thread.
        let rows: Vec<_> = self.0.call(rows).await?;
        Ok(rows.into_iter().map(parse).collect::<Result<_, _>>()?)
    }

    /// The fighter `id`, if `visitor` may change it.
    pub(super) async fn owned(&self, id: i64, visitor: Visitor) -> Result<Saved, Problem> {
        let select = "SELECT id, owner, fighter FROM arena_fighters WHERE id = ?";
        let problem =
            match self.0.call(move |db| db.query_row(select, [id], read).optional()).await? {
                Some(saved) if saved.owner == Some(visitor) => return Ok(saved),
                Some(_) => Problem::new(
                    StatusCode::FORBIDDEN,
                    "Only the browser that made a fighter can change or delete it.",
                ),
                None => Problem::missing("There is no such fighter. It may have been deleted."),
            };
        Err(problem.offer("See the fighters", FIGHTERS))
    }

    /// Replaces the fighter `id`, or adds a new one.
    pub(super) async fn save(
        &self,
        id: Option<i64>,
        owner: Visitor,
        fighter: Fighter,
    ) -> Result<(), SaveError> {
        let save = move |db: &Connection| {
            let namesake = namesake(db, &fighter)?;
            if built_in_namesake(&fighter).is_some() || namesake.is_some_and(|s| Some(s.id) != id) {
                return Ok(Err(SaveError::NameTaken(fighter.name().to_owned())));
            }
            write_all(db, Some(owner), &[(id, &fighter)])
        };
        self.0.call(save).await?
    }

    /// A visitor may replace only its own fighters.
    pub(super) async fn import_for(
        &self,
        owner: Option<Visitor>,
        roster: Roster,
    ) -> Result<ImportCounts, SaveError> {
        let import = move |db: &Connection| {
            let mut changes = Vec::new();
            for fighter in roster.fighters() {
                match (built_in_namesake(fighter), namesake(db, fighter)?) {
                    (Some(built_in), _) if built_in == fighter => {}
                    (None, Some(saved)) if saved.fighter == *fighter => {}
                    (None, Some(saved)) if owner.is_none() || saved.owner == owner => {
                        changes.push((Some(saved.id), fighter));
                    }
                    (None, None) => changes.push((None, fighter)),
                    _ => return Ok(Err(SaveError::NameTaken(fighter.name().to_owned()))),
                }
            }
            let added = changes.iter().filter(|(id, _)| id.is_none()).count();
            let (updated, unchanged) =
                (changes.len() - added, roster.fighters().len() - changes.len());
            Ok(write_all(db, owner, &changes)?.map(|()| ImportCounts { added, updated, unchanged }))
        };
        self.0.call(import).await?
    }

    pub(super) async fn delete(&self, id: i64) -> Result<(), StoreError> {
        let delete = move |db: &Connection| {
            db.execute("DELETE FROM arena_fighters WHERE id = ?", [id])?;
            sweep_pictures(db)
        };
        self.0.call(delete).await
    }

    /// Keeps a picture, and gives the name by which a fighter can have it.
    pub(super) async fn keep_picture(&self, png: Vec<u8>) -> Result<String, StoreError> {
        let keep = move |db: &Connection| {
            let id = super::content_id(&png);
            sweep_pictures(db)?;
            db.execute("REPLACE INTO arena_pictures VALUES (?, ?, unixepoch())", params![id, png])?;
            Ok(id)
        };
        self.0.call(keep).await
    }

    pub(super) async fn picture(&self, id: String) -> Result<Option<Vec<u8>>, StoreError> {
        let select = "SELECT png FROM arena_pictures WHERE id = ?";
        self.0.call(move |db| db.query_row(select, [&id], |row| row.get(0)).optional()).await
    }
}

type Unparsed = (i64, Option<Visitor>, String);

fn unparsed(row: &Row) -> rusqlite::Result<Unparsed> {
    Ok((row.get(0)?, row.get::<_, Option<_>>(1)?.map(Visitor), row.get(2)?))
}

fn parse((id, owner, json): Unparsed) -> rusqlite::Result<Saved> {
    let fighter = serde_json::from_str(&json)
        .map_err(|error| rusqlite::Error::FromSqlConversionFailure(2, Type::Text, error.into()))?;
    Ok(Saved { id, owner, fighter })
}

fn read(row: &Row) -> rusqlite::Result<Saved> {
    parse(unparsed(row)?)
}

fn built_in_namesake(fighter: &Fighter) -> Option<&'static Fighter> {
    let name = fold(fighter.name());
    Roster::built_in().fighters().iter().find(|other| other.name().eq_ignore_ascii_case(&name))
}

fn namesake(db: &Connection, fighter: &Fighter) -> rusqlite::Result<Option<Saved>> {
    db.prepare_cached("SELECT id, owner, fighter FROM arena_fighters WHERE name_key = ?")?
        .query_row([fold(fighter.name())], read)
        .optional()
}

/// Writes each fighter under its id, or under a new one, if there is room for all.
fn write_all(
    db: &Connection,
    owner: Option<Visitor>,
    changes: &[(Option<i64>, &Fighter)],
) -> rusqlite::Result<Result<(), SaveError>> {
    let saved: u32 = db.query_row("SELECT count(*) FROM arena_fighters", [], |row| row.get(0))?;
    let added = changes.iter().filter(|(id, _)| id.is_none()).count();
    if Roster::built_in().fighters().len() + saved as usize + added > MOST_FIGHTERS {
        return Ok(Err(SaveError::Full));
    }
    let mut write = db.prepare_cached(
        "INSERT INTO arena_fighters VALUES (?1, ?2, ?3, ?4, ?5)
         ON CONFLICT (id) DO UPDATE SET name_key = ?2, fighter = ?4, picture = ?5",
    )?;
    for (id, fighter) in changes {
        let json = serde_json::to_string(fighter)
            .map_err(|error| rusqlite::Error::ToSqlConversionFailure(error.into()))?;
        let owner = owner.map(|visitor| visitor.0);
        write.execute(params![id, fold(fighter.name()), owner, json, fighter.picture()])?;
    }
    sweep_pictures(db).map(Ok)
}

fn sweep_pictures(db: &Connection) -> rusqlite::Result<()> {
    let sweep = "DELETE FROM arena_pictures WHERE uploaded < unixepoch() - ?
                 AND id NOT IN (SELECT picture FROM arena_fighters WHERE picture IS NOT NULL)";
    db.execute(sweep, [PICTURE_GRACE]).map(drop)
}

impl From<StoreError> for SaveError {
    fn from(error: StoreError) -> Self {
        SaveError::Database(error.into())
    }
}

impl From<SaveError> for Problem {
    fn from(error: SaveError) -> Self {
        match error {
            SaveError::Database(cause) => match cause.downcast::<StoreError>() {
                Ok(error) => Problem::from(*error),
                Err(cause) => Problem::internal(cause),
            },
            refusal => Problem::bad(refusal).offer("See the fighters", FIGHTERS),
        }
    }
}

impl fmt::Display for ImportCounts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { added, updated, unchanged } = self;
        write!(f, "Added {added}, updated {updated} and left {unchanged} unchanged.")
    }
}
