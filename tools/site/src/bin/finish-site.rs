//! Trunk's post-build hook. It names the release after its contents, gives that name to the files that Trunk does not
//! hash, and fills in what is known only now: the size of the page's program, and the service worker's list of files.

use site_tools::{Outcome, PAGE, PREVIEW, exit_code, files_in, is_release, staging_folder};
use std::{
    env, fs,
    hash::{DefaultHasher, Hash, Hasher},
    path::Path,
    process::ExitCode,
};

const SERVICE_WORKER: &str = "service-worker.js";
const SERVICE_WORKER_OFF: &str = "service-worker-off.js";

fn main() -> ExitCode {
    exit_code("finish-site", staging_folder().and_then(|site| finish(&site)))
}

fn finish(site: &Path) -> Outcome {
    let mut page = fs::read_to_string(site.join(PAGE))?;
    let release = name_release(site)?;
    // The relays are no part of the release's name, since a host may change them at any time.
    fs::write(site.join("relays.json"), env::var("TAKEBACK_RELAYS").unwrap_or("[]".into()) + "\n")?;
    if !site.join("worker-live-loader.js").exists() {
        remove_tag(&mut page, "live-worker");
    }
    join_style_sheets(site, &mut page, &format!("site-{release}.css"))?;
    move_workers(site, &format!("worker-{release}"))?;
    page = page.replace("LANGUAGE NAMES", &move_languages(site, &release)?);
    page = page.replace("PROGRAM_BYTES", &program_bytes(site)?.to_string());
    // Most chat programs show a preview's picture only if its address is absolute.
    let address = env::var("TAKEBACK_URL").ok().filter(|address| !address.is_empty()).unwrap_or(".".into());
    page = page.replace("SITE_ADDRESS", address.trim_end_matches('/'));
    let boot = format!("boot-{release}.js");
    fs::rename(site.join("boot.js"), site.join(&boot))?;
    page = page.replace("RELEASE", &release).replace("boot.js", &boot);

    // A hook is not told whether Trunk is serving, but the live-reload script shows it.
    if is_release() && !page.contains("well-known/trunk/ws") {
        fs::remove_file(site.join(SERVICE_WORKER_OFF))?;
        list_files_in_service_worker(site, &release)?;
    } else {
        fs::rename(site.join(SERVICE_WORKER_OFF), site.join(SERVICE_WORKER))?;
        // The live-reload script is inline, which the policy forbids.
        remove_tag(&mut page, "Content-Security-Policy");
    }
    Ok(fs::write(site.join(PAGE), page)?)
}

/// Any change to any file gives another name.
fn name_release(site: &Path) -> Outcome<String> {
    let mut hasher = DefaultHasher::new();
    for file in files_in(site)? {
        file.hash(&mut hasher);
        fs::read(site.join(file))?.hash(&mut hasher);
    }
    Ok(format!("{:016x}", hasher.finish()))
}

/// The size of the page's WebAssembly. Behind compression, `Content-Length` would not tell the progress bar that.
fn program_bytes(site: &Path) -> Outcome<u64> {
    let program = files_in(site)?.into_iter().find(|file| file.starts_with("page") && file.ends_with(".wasm"));
    Ok(fs::metadata(site.join(program.ok_or("The site has no page*.wasm.")?))?.len())
}

fn list_files_in_service_worker(site: &Path, release: &str) -> Outcome {
    let mut files = files_in(site)?;
    files.retain(|file| ![PAGE, SERVICE_WORKER, PREVIEW].contains(&file.as_str()));
    let contents = format!(r#"{{ "release": "{release}", "files": {files:?} }}"#);
    let script = fs::read_to_string(site.join(SERVICE_WORKER))?;
    Ok(fs::write(site.join(SERVICE_WORKER), script.replace("CONTENTS", &contents))?)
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

/// A worker's files ask for each other by name, so their folder carries the release.
fn move_workers(site: &Path, folder: &str) -> Outcome {
    let files = files_in(site)?;
    fs::create_dir(site.join(folder))?;
    for file in files.iter().filter(|file| file.starts_with("worker") || file.ends_with("book.bin")) {
        fs::rename(site.join(file), site.join(folder).join(file))?;
    }
    Ok(())
}

/// Moves the language files, without their notes for translators.
/// Returns each language's tag and its name for itself: `en=English&amp;es=Español`.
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
