//! What the programs that finish and weigh a built site share.

use std::{
    env,
    error::Error,
    fs, io,
    path::{Path, PathBuf},
    process::ExitCode,
};

pub type Outcome<T = ()> = Result<T, Box<dyn Error>>;

pub const PAGE: &str = "index.html";
/// The picture for chat programs, which no browser fetches.
pub const PREVIEW: &str = "preview.png";

/// The folder in which Trunk is putting the site together.
pub fn staging_folder() -> Outcome<PathBuf> {
    let folder = env::var_os("TRUNK_STAGING_DIR");
    Ok(folder.ok_or("TRUNK_STAGING_DIR is not set. Trunk runs this program as a hook.")?.into())
}

/// Whether Trunk was given `--release`.
pub fn is_release() -> bool {
    env::var("TRUNK_PROFILE").is_ok_and(|profile| profile == "release")
}

/// Every file in a folder and below it, sorted, by its address from there: `icons/icon.svg`.
pub fn files_in(folder: &Path) -> io::Result<Vec<String>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if entry.file_type()?.is_dir() {
            files.extend(files_in(&entry.path())?.iter().map(|file| format!("{name}/{file}")));
        } else {
            files.push(name);
        }
    }
    files.sort();
    Ok(files)
}

/// Prints the error, if there is one.
pub fn exit_code(program: &str, outcome: Outcome) -> ExitCode {
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{program}: {error}");
            ExitCode::FAILURE
        }
    }
}
