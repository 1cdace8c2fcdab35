//! Trunk's build hook, which adds the live worker to the site. `web/live` is that worker's own Trunk project.
//!
//! A release builds the worker. A dev build never waits for it, and takes the one in `web/live/dist` if there is one:
//! `scripts/serve` builds that in the background.

use site_tools::{Outcome, exit_code, files_in, is_release, staging_folder};
use std::{
    fs,
    path::{self, Path, PathBuf},
    process::{Command, ExitCode},
};

fn main() -> ExitCode {
    exit_code("add-live-worker", add_live_worker())
}

fn add_live_worker() -> Outcome {
    let site = staging_folder()?;
    let built = if is_release() { build_release()? } else { PathBuf::from("web/live/dist") };
    if built.exists() {
        for file in files_in(&built)?.iter().filter(|file| file.starts_with("worker-live")) {
            fs::copy(built.join(file), site.join(file))?;
        }
    }
    Ok(())
}

/// Returns the folder with the worker's files. That is outside `web`, where a change would start the next build.
fn build_release() -> Outcome<PathBuf> {
    let folder = path::absolute(Path::new("target").join("live-worker"))?;
    let status = Command::new("trunk")
        .args(["build", "--release", "--skip-version-check", "--config", "web/live", "--dist"])
        .arg(&folder)
        .status()
        .map_err(|error| format!("trunk cannot be run: {error}. It must be on PATH."))?;
    if status.success() { Ok(folder) } else { Err("The live worker could not be built.".into()) }
}
