//! Trunk's post-build hook. It names the release after its contents, gives the files that Trunk does not
//! hash that name, cuts the page in two, and writes the service worker, whose list of files is known only now.

use site_tools::{Outcome, PAGE, exit_code, files_in, split::split};
use std::{
    env, fs,
    hash::{DefaultHasher, Hash, Hasher},
    path::{Path, PathBuf},
    process::{Command, ExitCode},
};

const SERVICE_WORKER: &str = include_str!("../../../../web/service-worker.js");
const SERVICE_WORKER_OFF: &str = include_str!("../../../../web/service-worker-off.js");

fn main() -> ExitCode {
    let is_debug = env::var("TRUNK_PROFILE").is_ok_and(|profile| profile == "debug");
    let outcome = match env::var_os("TRUNK_STAGING_DIR") {
        Some(site) => finish(Path::new(&site), is_debug),
        None => Err("TRUNK_STAGING_DIR is not set. Trunk runs this program after each build.".into()),
    };
    exit_code("finish-site", outcome)
}

fn finish(site: &Path, is_debug: bool) -> Outcome {
    let mut page = fs::read_to_string(site.join(PAGE))?;
    let release = name_release(site)?;
    // It is no part of the release's name, since a host may change it at any time.
    fs::write(site.join("relays.json"), env::var("TAKEBACK_RELAYS").unwrap_or("[]".into()) + "\n")?;
    if is_debug || !split_page(site, &format!("second-part-{release}.wasm"))? {
        remove_tag(&mut page, "second-part");
    }
    join_style_sheets(site, &mut page, &format!("site-{release}.css"))?;
    move_worker(site, &format!("worker-{release}"))?;
    page = page.replace("LANGUAGE NAMES", &move_languages(site, &release)?);
    let boot = format!("boot-{release}.js");
    fs::rename(site.join("boot.js"), site.join(&boot))?;
    page = page.replace("RELEASE", &release).replace("boot.js", &boot);

    // A hook is not told whether Trunk is serving, but the live-reload script shows it.
    let service_worker = if is_debug || page.contains("well-known/trunk/ws") {
        // That script is inline, which the policy forbids.
        remove_tag(&mut page, "Content-Security-Policy");
        SERVICE_WORKER_OFF.into()
    } else {
        let files: Vec<String> = files_in(site)?.into_iter().filter(|file| file != PAGE).collect();
        SERVICE_WORKER.replace("CONTENTS", &format!(r#"{{ "release": "{release}", "files": {files:?} }}"#))
    };
    fs::write(site.join("service-worker.js"), service_worker)?;
    Ok(fs::write(site.join(PAGE), page)?)
}

/// Any change to any file gives another name.
fn name_release(site: &Path) -> Outcome<String> {
    let mut hasher = DefaultHasher::new();
    SERVICE_WORKER.hash(&mut hasher);
    for file in files_in(site)? {
        file.hash(&mut hasher);
        fs::read(site.join(file))?.hash(&mut hasher);
    }
    Ok(format!("{:016x}", hasher.finish()))
}

/// Tells whether the page now has a second part.
fn split_page(site: &Path, second_part: &str) -> Outcome<bool> {
    let is_the_page = |file: &String| file.starts_with("page-") && file.ends_with(".wasm");
    let Some(program) = files_in(site)?.into_iter().find(is_the_page) else { return Ok(false) };
    let linked = target_folder()?.join("wasm32-unknown-unknown/page/page.wasm");
    let is_split = split(&linked, &site.join(program), &site.join(second_part))?;
    if !is_split {
        eprintln!("finish-site: Binaryen's wasm-split is not on PATH, so the page is one larger download.");
    }
    Ok(is_split)
}

fn target_folder() -> Outcome<PathBuf> {
    let output = Command::new("cargo").args(["metadata", "--no-deps", "--format-version=1"]).output()?;
    let metadata: serde_json::Value = serde_json::from_slice(&output.stdout)?;
    Ok(metadata["target_directory"].as_str().ok_or("Cargo names no target folder.")?.into())
}

/// One style sheet compresses better than its parts, and takes one request. They keep the page's order.
fn join_style_sheets(site: &Path, page: &mut String, name: &str) -> Outcome {
    let mut sheets = files_in(site)?;
    sheets.retain(|file| file.ends_with(".css") && page.contains(file));
    sheets.sort_by_key(|sheet| page.find(sheet));
    let mut joined = Vec::new();
    for sheet in sheets {
        joined.extend(fs::read(site.join(&sheet))?);
        fs::remove_file(site.join(&sheet))?;
        remove_tag(page, &sheet);
    }
    Ok(fs::write(site.join(name), joined)?)
}

/// The worker's files ask for each other by name, so their folder carries the release.
fn move_worker(site: &Path, folder: &str) -> Outcome {
    let files = files_in(site)?;
    fs::create_dir(site.join(folder))?;
    for file in files.iter().filter(|file| file.starts_with("worker")) {
        fs::rename(site.join(file), site.join(folder).join(file))?;
    }
    Ok(())
}

/// Leaves out the notes for translators. Gives each language's tag and its name for itself: `en=English&amp;es=Español`.
fn move_languages(site: &Path, release: &str) -> Outcome<String> {
    let (from, to) = (site.join("locales"), site.join(format!("locales-{release}")));
    fs::create_dir(&to)?;
    let mut names = Vec::new();
    for file in files_in(&from)? {
        let Some(tag) = file.strip_suffix(".ftl").filter(|tag| !tag.contains('/')) else { continue };
        let source = fs::read_to_string(from.join(&file))?;
        let lines = || source.trim_start_matches('\u{feff}').lines().filter(|line| !line.starts_with('#'));
        let name = lines().find_map(|line| line.strip_prefix("language-name")?.trim_start().strip_prefix('='));
        let name = name.ok_or(format!("locales/{file} has no message language-name."))?;
        names.push(format!("{tag}={}", name.trim()));
        fs::write(to.join(&file), lines().flat_map(|line| [line, "\n"]).collect::<String>())?;
    }
    fs::remove_dir_all(from)?;
    fs::rename(site.join("language.js"), site.join(format!("language-{release}.js")))?;
    Ok(names.join("&amp;"))
}

/// Removes the first tag that has this text in it.
fn remove_tag(page: &mut String, text: &str) {
    if let Some(at) = page.find(text)
        && let Some(start) = page[..at].rfind('<')
        && let Some(length) = page[start..].find('>')
    {
        page.replace_range(start..=start + length, "");
    }
}
