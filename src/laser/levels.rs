//! A user's own levels.

use std::path::{Path, PathBuf};

use laser::{Campaign, Level, Stage};

use crate::failure::Failure;
use crate::{input, output};

/// Reads the `.toml` files of a folder. A bad one is reported, and the others still load.
pub(crate) fn read_levels(folder: &Path) -> Result<Vec<Stage>, Failure> {
    let files = level_files(folder).map_err(|error| {
        let folder = folder.display();
        Failure::input(format!("cannot list {folder}: {error}; give --levels a folder of levels"))
    })?;
    if files.is_empty() {
        output::warning(format!("{} has no .toml file, so it adds no level", folder.display()));
    }
    let mut stages = Vec::new();
    for file in files {
        match read_stage(&file, &stages) {
            Ok(stage) => stages.push(stage),
            Err(Failure::Input(reason)) => output::warning(format!("skipped a level: {reason}")),
            Err(failure) => return Err(failure),
        }
    }
    Ok(stages)
}

fn read_stage(file: &Path, earlier: &[Stage]) -> Result<Stage, Failure> {
    let refuse =
        |reason: &dyn std::fmt::Display| Failure::input(format!("{}: {reason}", file.display()));
    let id = stem(file);
    if earlier.len() == Campaign::MOST_STAGES {
        return Err(refuse(&format!("the limit is {} levels", Campaign::MOST_STAGES)));
    }
    if id.is_empty() || earlier.iter().any(|stage| stage.id == id) {
        return Err(refuse(&"a level needs a file name of its own; rename it"));
    }
    let level = Level::from_toml(&input::bytes(file)?).map_err(|error| refuse(&error))?;
    Ok(Stage { id, level: level.into() })
}

/// In the order of a file manager, where `2` comes before `10`. Editors' hidden files are left out.
fn level_files(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in folder.read_dir()? {
        let file = entry?.path();
        let is_toml = file.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml"));
        if is_toml && file.is_file() && !stem(&file).starts_with('.') {
            files.push(file);
        }
    }
    files.sort_by_cached_key(|file| (sort_key(&stem(file)), file.clone()));
    Ok(files)
}

fn sort_key(name: &str) -> Vec<(usize, Vec<u8>)> {
    let name = name.to_lowercase();
    let runs = name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
    runs.map(|run| (if run[0].is_ascii_digit() { run.len() } else { usize::MAX }, run.to_vec()))
        .collect()
}

fn stem(file: &Path) -> String {
    file.file_stem().unwrap_or_default().to_string_lossy().trim().to_owned()
}
