//! The programs, on small sites like those that Trunk leaves.

use site_tools::files_in;
use std::{
    fs,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    path::{Path, PathBuf},
    process::Command,
};

const PAGE: &str = "<meta content=x http-equiv=Content-Security-Policy><meta content=worker-RELEASE/worker.js>\
    <link href=site-RELEASE.css><link href=./z-1.css><link href=./a-b-2.css><script src=boot.js data-wasm=page.wasm>";

fn staged(name: &str, also: &[(&str, &[u8])]) -> PathBuf {
    let site = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    if site.exists() {
        fs::remove_dir_all(&site).unwrap();
    }
    fs::create_dir_all(site.join("icons")).unwrap();
    fs::create_dir_all(site.join("locales")).unwrap();
    fs::write(site.join("locales/en.ftl"), "# A note.\nlanguage-name = English\n").unwrap();
    let usual = [("index.html", PAGE), ("z-1.css", "z{}"), ("a-b-2.css", "a{}"), ("icons/icon.svg", "")];
    let service_workers = [("service-worker.js", "CONTENTS"), ("service-worker-off.js", "unregister")];
    let empty = ["boot.js", "language.js", "page.wasm", "worker.js", "worker_bg.wasm"].map(|file| (file, ""));
    for (file, text) in usual.into_iter().chain(service_workers).chain(empty) {
        fs::write(site.join(file), text).unwrap();
    }
    for (file, bytes) in also {
        fs::write(site.join(file), bytes).unwrap();
    }
    site
}

/// Gives the name of the release.
fn finish(site: &Path, profile: &str) -> String {
    let mut hook = Command::new(env!("CARGO_BIN_EXE_finish-site"));
    assert!(hook.env("TRUNK_STAGING_DIR", site).env("TRUNK_PROFILE", profile).status().unwrap().success());
    let files = files_in(site).unwrap();
    files.iter().find_map(|file| file.strip_prefix("boot-")?.strip_suffix(".js")).unwrap().into()
}

fn text(site: &Path, file: &str) -> String {
    fs::read_to_string(site.join(file)).unwrap()
}

/// Bytes that do not compress.
fn noise(kilobytes: u32) -> Vec<u8> {
    (0..kilobytes * 1000).map(|index| BuildHasherDefault::<DefaultHasher>::new().hash_one(index) as u8).collect()
}

#[test]
fn a_release_is_named_after_its_contents_and_lists_its_files() {
    let site = staged("release", &[]);
    let name = finish(&site, "release");
    let expected = PAGE.replace("<link href=./z-1.css><link href=./a-b-2.css>", "").replace("boot.", "boot-RELEASE.");
    assert_eq!(text(&site, "index.html"), expected.replace("RELEASE", &name));
    assert_eq!(text(&site, &format!("site-{name}.css")), "z{}a{}");
    let list = r#"["boot-R.js", "icons/icon.svg", "language-R.js", "locales-R/en.ftl", "page.wasm", "relays.json", "site-R.css", "worker-R/worker.js", "worker-R/worker_bg.wasm"]"#;
    assert!(text(&site, "service-worker.js").contains(&list.replace('R', &name)));
    assert_eq!(text(&site, "relays.json"), "[]\n");
    assert_eq!(finish(&staged("same", &[]), "release"), name);
    assert_ne!(finish(&staged("changed", &[("worker_bg.wasm", b"new")]), "release"), name);
}

#[test]
fn the_page_lists_the_languages_that_have_files() {
    let vietnamese = "language-name=Tiếng Việt\r\n".as_bytes();
    let site = staged("languages", &[("index.html", b"LANGUAGE NAMES"), ("locales/vi.ftl", vietnamese)]);
    let name = finish(&site, "release");
    assert_eq!(text(&site, "index.html"), "en=English&amp;vi=Tiếng Việt");
    assert_eq!(text(&site, &format!("locales-{name}/en.ftl")), "language-name = English\n");
}

#[test]
fn the_page_is_told_the_size_of_its_program() {
    let site = staged("size", &[("index.html", b"<progress max=PROGRAM_BYTES>"), ("page.wasm", &[0; 1234])]);
    finish(&site, "release");
    assert_eq!(text(&site, "index.html"), "<progress max=1234>");
}

#[test]
fn the_picture_for_previews_has_the_address_that_the_site_is_built_for() {
    let site = staged("preview", &[("index.html", b"SITE_ADDRESS/preview.png")]);
    let mut hook = Command::new(env!("CARGO_BIN_EXE_finish-site"));
    hook.env("TRUNK_STAGING_DIR", &site).env("TAKEBACK_URL", "https://example.org/play/");
    assert!(hook.status().unwrap().success());
    assert_eq!(text(&site, "index.html"), "https://example.org/play/preview.png");
}

#[test]
fn a_dev_build_names_the_live_worker_only_once_that_is_built() {
    let page_with = |built_files: &[&str]| {
        let project = staged("live-project", &[]);
        for file in built_files {
            fs::create_dir_all(project.join("web/live/dist")).unwrap();
            fs::write(project.join("web/live/dist").join(file), "").unwrap();
        }
        let site = staged("live", &[("index.html", b"<meta name=live-worker>")]);
        let mut hook = Command::new(env!("CARGO_BIN_EXE_add-live-worker"));
        hook.current_dir(project).env("TRUNK_STAGING_DIR", &site).env("TRUNK_PROFILE", "debug");
        assert!(hook.status().unwrap().success());
        finish(&site, "debug");
        text(&site, "index.html")
    };
    assert_eq!(page_with(&[]), "");
    assert_eq!(page_with(&["index.html", "worker-live-loader.js"]), "<meta name=live-worker>");
}

#[test]
fn a_debug_build_has_no_policy_and_no_cache_and_may_weigh_anything() {
    let site = staged("debug", &[("page.wasm", &noise(1300))]);
    finish(&site, "debug");
    assert!(!text(&site, "index.html").contains("Content-Security-Policy"));
    assert!(text(&site, "service-worker.js").contains("unregister"));
}

#[test]
fn a_page_or_a_site_that_is_too_heavy_fails() {
    let complaint = |page, worker| {
        let site = staged("weighed", &[("page.wasm", &noise(page)), ("worker.js", &noise(worker))]);
        finish(&site, "release");
        let output = Command::new(env!("CARGO_BIN_EXE_weigh-site")).arg(site).output().unwrap();
        (!output.status.success()).then(|| String::from_utf8(output.stderr).unwrap())
    };
    assert_eq!(complaint(1195, 3700), None);
    assert!(complaint(1205, 0).unwrap().contains("The page is"));
    assert!(complaint(900, 4105).unwrap().contains("The site is"));
}
