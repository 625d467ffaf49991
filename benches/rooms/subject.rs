//! The server under test, and what it costs.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use tempfile::TempDir;

use crate::harness::Server;

pub(crate) const WARM_UP: Duration = Duration::from_secs(3);
pub(crate) const MEASURED: Duration = Duration::from_secs(10);
/// The unit of the times in `/proc`, on every Linux.
const TICKS_PER_SECOND: f64 = 100.0;

pub(crate) struct Subject {
    pub server: Server,
    _data: TempDir,
}

impl Subject {
    pub(crate) fn start(binary: Command) -> Self {
        // Beside the build, because the system's temporary folder is often not on a disk.
        let data = tempfile::tempdir_in(Path::new(env!("CARGO_TARGET_TMPDIR")))
            .expect("there is a temporary folder");
        Self { server: Server::start(binary, data.path(), &["--rate-limit", "off"]), _data: data }
    }

    /// The user and system time of all its threads.
    pub(crate) fn cpu_seconds(&self) -> f64 {
        let stat = self.proc_file("stat");
        let (_, after_name) = stat.rsplit_once(')').expect("stat names the process");
        after_name.split_whitespace().skip(11).take(2).map(number).sum::<f64>() / TICKS_PER_SECOND
    }

    pub(crate) fn resident_mib(&self) -> f64 {
        let status = self.proc_file("status");
        let mut from_label = status.split_whitespace().skip_while(|&word| word != "VmRSS:");
        number(from_label.nth(1).expect("status has the resident size")) / 1024.0
    }

    fn proc_file(&self, name: &str) -> String {
        let path = format!("/proc/{}/{name}", self.server.process.id());
        fs::read_to_string(path).expect("this is Linux, and the server is running")
    }
}

fn number(word: &str) -> f64 {
    word.parse().expect("the kernel wrote a number")
}
