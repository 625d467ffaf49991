//! What every handler can reach.

use tokio_util::sync::CancellationToken;

use crate::guard::Guard;
use crate::laser::Campaigns;
use crate::pool::Pool;
use crate::rooms::Rooms;
use crate::spire::Coaching;
use crate::store::Store;

/// The server's shared parts. A clone is a handle to the same ones.
#[derive(Clone)]
pub(crate) struct App {
    pub(crate) store: Store,
    pub(crate) pool: Pool,
    pub(crate) guard: Guard,
    pub(crate) rooms: Rooms,
    pub(crate) campaigns: Campaigns,
    pub(crate) coaching: Coaching,
    /// Cancelled when the server stops, which must end every socket and stream.
    pub(crate) stopping: CancellationToken,
}
