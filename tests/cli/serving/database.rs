//! A database that this release cannot use is reported and left as it is.

use std::fs;
use std::path::Path;

use rusqlite::Connection;

use super::client::{RPS, data_folder, fresh_server};
use crate::support::{duelyard, refusal, stdout};

const FILE: &str = "duelyard.sqlite";

/// A database with a room in it, as a single file.
fn healthy() -> tempfile::TempDir {
    let (data, server) = fresh_server(&[]);
    server.fill_room(RPS);
    drop(server);
    sql(data.path(), "PRAGMA wal_checkpoint(TRUNCATE)");
    data
}

fn sql(data: &Path, statements: &str) {
    (Connection::open(data.join(FILE)).and_then(|db| db.execute_batch(statements)))
        .expect("the statements run");
}

fn assert_refused_untouched(data: &Path, complaint: &str) {
    let contents = || [FILE, "duelyard.sqlite-wal"].map(|name| fs::read(data.join(name)).ok());
    let before = contents();
    let mut serve = duelyard(&["serve", "--no-open", "--port", "0", "--data"]);
    let message = refusal(serve.arg(data).timeout(std::time::Duration::from_secs(60)));
    assert!(message.contains(complaint) && message.contains(FILE), "{message}");
    assert!(contents() == before, "the files changed");
}

#[test]
fn one_from_a_newer_release() {
    let data = healthy();
    sql(data.path(), "PRAGMA user_version = 999");
    assert_refused_untouched(data.path(), "newer Duelyard (it has version 999");
}

#[test]
fn one_that_a_newer_release_left_in_a_crash() {
    let (data, server) = fresh_server(&[]);
    sql(data.path(), "PRAGMA user_version = 999");
    drop(server);
    assert!(data.path().join("duelyard.sqlite-wal").exists());
    assert_refused_untouched(data.path(), "newer Duelyard");
}

#[test]
fn a_damaged_one() {
    let data = healthy();
    let path = data.path().join(FILE);
    let whole = fs::read(&path).unwrap();
    let mut overwritten = whole.clone();
    overwritten[4096..8192].fill(0xAB);
    for damaged in [&whole[..whole.len() / 2], &overwritten, b"a shopping list, saved over it"] {
        fs::write(&path, damaged).unwrap();
        assert_refused_untouched(data.path(), "is damaged");
    }
}

#[test]
fn another_programs() {
    let data = data_folder();
    sql(data.path(), "CREATE TABLE recipes (name)");
    assert_refused_untouched(data.path(), "another program");
}

#[test]
fn an_import_leaves_it_as_one_file_that_can_be_copied() {
    let (data, copy) = (data_folder(), data_folder());
    let roster = "name,type,attack,defense,health\nCinder,fire,5,5,5";
    stdout(duelyard(&["arena", "import", "-", "--data"]).arg(data.path()).write_stdin(roster));
    fs::copy(data.path().join(FILE), copy.path().join(FILE)).unwrap();
    assert!(stdout(duelyard(&["arena", "export", "--data"]).arg(copy.path())).contains("Cinder"));
}
