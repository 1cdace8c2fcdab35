//! Prints what a release weighs, gzipped, and fails if that is over a limit. Usage: `weigh-site dist`

use flate2::{Compression, write::GzEncoder};
use site_tools::{Outcome, PAGE, PREVIEW, exit_code, files_in};
use std::{env, fs, io::Write, path::Path, process::ExitCode};

/// What is fetched before the first move, in kB.
const PAGE_LIMIT: usize = 1200;
/// Every file, in kB.
const SITE_LIMIT: usize = 5000;

fn main() -> ExitCode {
    let site = env::args_os().nth(1).unwrap_or("dist".into());
    exit_code("weigh-site", weigh(Path::new(&site)))
}

fn weigh(site: &Path) -> Outcome {
    let files = files_in(site).map_err(|error| format!("{} cannot be read: {error}", site.display()))?;
    let page = kilobytes(site, &files_of_page(site, &files)?)?;
    let whole = kilobytes(site, &files)?;
    println!("Gzipped, the page weighs {page} kB of {PAGE_LIMIT}, and the site {whole} kB of {SITE_LIMIT}.");
    if page > PAGE_LIMIT {
        return Err(format!("The page is {} kB too heavy.", page - PAGE_LIMIT).into());
    }
    if whole > SITE_LIMIT {
        return Err(format!("The site is {} kB too heavy.", whole - SITE_LIMIT).into());
    }
    Ok(())
}

/// The page, its English, and the files that it or its styles name. The workers are fetched only when needed.
fn files_of_page(site: &Path, files: &[String]) -> Outcome<Vec<String>> {
    let mut text = fs::read_to_string(site.join(PAGE))?;
    for sheet in files.iter().filter(|file| file.ends_with(".css")) {
        text += &fs::read_to_string(site.join(sheet))?;
    }
    let is_fetched = |file: &&String| {
        *file == PAGE
            || file.ends_with("/en.ftl")
            || (text.contains(*file) && !file.starts_with("worker") && *file != PREVIEW)
    };
    Ok(files.iter().filter(is_fetched).cloned().collect())
}

fn kilobytes(site: &Path, files: &[String]) -> Outcome<usize> {
    let mut bytes = 0;
    for file in files {
        let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
        gzip.write_all(&fs::read(site.join(file))?)?;
        bytes += gzip.finish()?.len();
    }
    Ok(bytes.div_ceil(1000))
}
