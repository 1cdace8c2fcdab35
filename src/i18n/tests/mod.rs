//! The files in `locales/`, against the code and against English.

mod catalog;
mod hints;

use super::{
    and_list, decimal,
    messages::{message, set_language},
};
use catalog::{Catalog, Names, PLURALS, calls};
use std::{
    fs,
    path::{Path, PathBuf},
};

type Call = (String, Names);

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn paths_in(folder: &Path) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())
}

fn calls_below(path: &Path) -> Vec<Call> {
    match path.extension() {
        _ if path.ends_with("i18n/tests") => Vec::new(),
        _ if path.is_dir() => paths_in(path).flat_map(|path| calls_below(&path)).collect(),
        Some(extension) if extension == "rs" => calls(&fs::read_to_string(path).unwrap()),
        _ => Vec::new(),
    }
}

/// Every use of a message: by the code, by the notices in `index.html`, and by the list of languages.
fn calls_of_the_site() -> Vec<Call> {
    let page = fs::read_to_string(root().join("index.html")).unwrap();
    let notices = page.split("data-message=\"").skip(1).filter_map(|rest| rest.split('"').next());
    let outside_rust = notices.chain(["language-name"]).map(|id| (id.to_owned(), Names::new()));
    calls_below(&root().join("src")).into_iter().chain(outside_rust).collect()
}

/// The plural categories of a language's whole numbers, by Fluent's own rules.
fn plurals_of(tag: &str) -> Names {
    let variants: String = PLURALS.iter().map(|category| format!("[{category}] {category}\n")).collect();
    set_language(tag, format!("category = {{ $number ->\n{variants}*[unknown] unknown\n}}"));
    (0..=200).map(|number| message("category", &[("number", &number)])).collect()
}

fn errors(tag: &str, source: &str, english: &str, calls: &[Call]) -> Names {
    let (language, english, needed) = (Catalog::parse(source), Catalog::parse(english), plurals_of(tag));
    let mut errors = Names::from_iter(language.errors.clone());
    let reached = language.reached_from(calls.iter().map(|(id, _)| id.clone()));
    let exists = |id: &str| language.entries.contains_key(id) || ["NUMBER()", "LESS()"].contains(&id);
    errors.extend(reached.iter().filter(|id| !exists(id)).map(|id| format!("{id} is missing")));
    errors.extend(language.entries.keys().filter(|id| !reached.contains(*id)).map(|id| format!("{id} is unused")));
    for (id, given) in calls.iter().filter(|(id, _)| exists(id)) {
        let used = language.variables(id, |uses| &uses.variables);
        let wanted = if tag == "en" { given.clone() } else { english.variables(id, |uses| &uses.essential) };
        errors.extend(used.difference(given).map(|name| format!("{id} is given no ${name}")));
        errors.extend(wanted.difference(&used).map(|name| format!("{id} leaves out ${name}")));
    }
    for (id, uses) in &language.entries {
        // A selection among exact numbers, with `other` for the rest, has no plural forms.
        for keys in uses.plurals.iter().filter(|keys| keys.iter().any(|key| key != "other" && key != "none")) {
            errors.extend(needed.difference(keys).map(|category| format!("{id} has no plural form [{category}]")));
        }
    }
    errors
}

#[test]
fn every_language_has_exactly_the_messages_and_variables_that_the_site_uses() {
    let english = fs::read_to_string(root().join("locales/en.ftl")).unwrap();
    let calls = calls_of_the_site();
    assert!(calls.len() > 500, "the code is no longer being read");
    let mut found = Vec::new();
    for path in paths_in(&root().join("locales")).filter(|path| path.is_file()) {
        let tag = path.file_stem().unwrap().to_str().unwrap();
        let source = if tag == "en" { english.clone() } else { fs::read_to_string(&path).unwrap() };
        found.extend(errors(tag, &source, &english, &calls).iter().map(|error| format!("{tag}.ftl: {error}")));
    }
    assert!(found.is_empty(), "\n{}", found.join("\n"));
}

#[test]
fn each_kind_of_error_is_found() {
    let english = "wins = { name } wins in { $count ->\n[one] a move\n*[other] a few\n}\nname = { $side }\n";
    let calls = calls("format!(\"x\"); t!(\"wins\", side = name(a, b), count)");
    let of = |tag, source: &str| Vec::from_iter(errors(tag, source, english, &calls));
    assert_eq!(of("en", english), [""; 0]);
    assert_eq!(of("zh", "wins = { $side }胜"), [""; 0]);
    assert_eq!(of("en", "wins = { $side } wins"), ["wins leaves out $count"]);
    assert_eq!(of("zh", "wins = 胜"), ["wins leaves out $side"]);
    assert_eq!(of("zh", "wins = { $side }{ $moves }"), ["wins is given no $moves"]);
    assert_eq!(of("zh", "loses = 负"), ["loses is unused", "wins is missing"]);
    assert_eq!(of("zh", "wins = { $side }{ -verb }"), ["-verb is missing"]);
    assert_eq!(of("zh", "wins = { $side }\nwins = { $side }"), ["wins is defined twice"]);
    assert_eq!(of("ru", english), ["wins has no plural form [few]", "wins has no plural form [many]"]);
    assert!(of("zh", "\nwins = { $side ]")[0].starts_with("line 2:"));
}

#[test]
fn a_message_that_is_missing_or_broken_costs_only_itself() {
    set_language("not a tag!", "broken = { $\nwhole = { $count } { $absent }\n".into());
    assert_eq!(message("broken", &[]), "broken");
    assert_eq!(message("whole", &[("count", &2)]), "2 {$absent}");
}

#[test]
fn numbers_and_lists_are_written_plainly_in_english() {
    assert_eq!([decimal(12.3, 2), decimal(10.0, 0)], ["12.30", "10"]);
    let seconds = [0.3, 1.0, 20_000.0].map(|count| message("settings-seconds", &[("count", &count)]));
    assert_eq!(seconds, ["0.3 seconds", "1 second", "20000 seconds"]);
    assert_eq!([and_list(&["a1"]), and_list(&["a1", "b2", "c3"])], ["a1", "a1, b2 and c3"]);
}
