//! SQLite, on a thread of its own.

mod schema;

use std::path::{Path, PathBuf};

use rusqlite::Connection;
use tokio::sync::{mpsc, oneshot};

use crate::problem::Problem;

const FILE_NAME: &str = "duelyard.sqlite";
const LONGEST_QUEUE: usize = 1024;

type Job = Box<dyn FnOnce(&mut Connection) + Send>;

/// A handle to the database.
#[derive(Clone)]
pub(crate) struct Store {
    jobs: mpsc::Sender<Job>,
}

/// Why the database cannot be used.
#[derive(Debug, thiserror::Error)]
#[error("cannot open the database {}: {cause}; choose another folder with --data", .path.display())]
pub struct OpenError {
    path: PathBuf,
    cause: Box<dyn std::error::Error + Send + Sync>,
}

/// Why a call to the database failed.
#[derive(Debug, thiserror::Error)]
pub(crate) enum StoreError {
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
    #[error("the database's thread has stopped")]
    Stopped,
}

impl From<StoreError> for Problem {
    fn from(error: StoreError) -> Self {
        Problem::internal(error)
    }
}

impl Store {
    pub(crate) fn open(folder: &Path) -> Result<Self, OpenError> {
        let path = folder.join(FILE_NAME);
        let mut connection = connect(folder, &path).map_err(|cause| OpenError { path, cause })?;
        let (jobs, mut queue) = mpsc::channel::<Job>(LONGEST_QUEUE);
        std::thread::spawn(move || {
            while let Some(job) = queue.blocking_recv() {
                job(&mut connection);
            }
        });
        Ok(Self { jobs })
    }

    /// Runs `work` as one transaction, and answers once that is committed.
    pub(crate) async fn call<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, StoreError> {
        let (reply, answer) = oneshot::channel();
        let job = move |connection: &mut Connection| {
            let result = connection.transaction().and_then(|transaction| {
                let value = work(&transaction)?;
                transaction.commit().map(|()| value)
            });
            _ = reply.send(result);
        };
        self.jobs.send(Box::new(job)).await.map_err(|_| StoreError::Stopped)?;
        Ok(answer.await.map_err(|_| StoreError::Stopped)??)
    }
}

fn connect(
    folder: &Path,
    path: &Path,
) -> Result<Connection, Box<dyn std::error::Error + Send + Sync>> {
    std::fs::create_dir_all(folder)?;
    let mut connection = Connection::open(path)?;
    schema::MIGRATIONS.to_latest(&mut connection)?;
    connection.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;")?;
    Ok(connection)
}
