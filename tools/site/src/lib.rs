//! What the programs that finish and weigh a built site share.

pub mod split;

use std::{error::Error, fs, io, path::Path, process::ExitCode};

pub type Outcome<T = ()> = Result<T, Box<dyn Error>>;

pub const PAGE: &str = "index.html";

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

/// Says what went wrong, if anything did.
pub fn exit_code(program: &str, outcome: Outcome) -> ExitCode {
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{program}: {error}");
            ExitCode::FAILURE
        }
    }
}
