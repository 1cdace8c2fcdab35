//! The language that `web/language.js` has fetched, and the locale's dates and numbers.

use super::optional_property;
use crate::i18n;
use gloo::utils::document_element;
use js_sys::{Array, Date, Function, Intl::NumberFormat, Object, Promise, Reflect};
use std::{cell::RefCell, collections::HashMap};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

/// The window's event for a language that was chosen and has now arrived, or failed to.
pub const LOADED: &str = "takeback:language";

// `web/language.js` defines these. With `catch`, a page that lacks the script gets an error and not a crash.
#[wasm_bindgen(js_namespace = languages)]
extern "C" {
    #[wasm_bindgen(catch, js_name = names)]
    fn script_names() -> Result<Array, JsValue>;
    #[wasm_bindgen(catch, js_name = latest)]
    fn script_latest() -> Result<Promise, JsValue>;
    #[wasm_bindgen(catch, js_name = choose)]
    fn script_choose(tag: &str) -> Result<(), JsValue>;
}

#[derive(Clone, Default, PartialEq)]
pub struct Language {
    /// The tag of the language's file: `es`. Empty until a file has arrived.
    pub tag: String,
    /// The player's variety of the language: `es-MX`.
    locale: Option<String>,
    /// The name of the language that was last asked for, if that could not be fetched.
    pub missing: Option<String>,
}

impl Language {
    /// The player's variety if it is known, and else the file's tag.
    pub fn variety(self) -> String {
        self.locale.unwrap_or(self.tag)
    }
}

thread_local! {
    static IN_USE: RefCell<Language> = RefCell::default();
    /// By the fewest and the most decimal places. Making a format costs far more than using it.
    static NUMBER_FORMATS: RefCell<HashMap<(usize, usize), Function>> = RefCell::default();
}

pub fn in_use() -> Language {
    IN_USE.with_borrow(Language::clone)
}

/// Each language's tag, and its name for itself.
pub fn offered() -> Vec<(String, String)> {
    let pair = |entry: JsValue| {
        let entry = Array::from(&entry);
        entry.get(0).as_string().zip(entry.get(1).as_string())
    };
    script_names().unwrap_or_default().iter().filter_map(pair).collect()
}

/// Starts fetching a language. The [`LOADED`] event follows.
pub fn choose(tag: &str) {
    script_choose(tag).ok();
}

/// Waits for the language that was last asked for, and uses it for every message from then on.
pub async fn adopt_latest() -> Option<()> {
    let loaded = JsFuture::from(script_latest().ok()?).await.ok()?;
    let field = |name| optional_property(&loaded, name)?.as_string();
    IN_USE.with_borrow_mut(|language| language.missing = field("missing"));
    let tag = field("tag")?;
    i18n::set_language(&tag, field("source")?);
    i18n::set_number_writer(local_number);
    document_element().set_attribute("lang", &tag).ok();
    let locale = [field("locale"), field("tag")].into_iter().flatten().find(|locale| is_well_formed(locale));
    IN_USE.set(Language { tag, locale, ..in_use() });
    NUMBER_FORMATS.take();
    Some(())
}

/// A browser may report a locale such as `en-US@posix`, which its own formatters throw at.
fn is_well_formed(locale: &str) -> bool {
    locale.split('-').all(|part| (2..=8).contains(&part.len()) && part.bytes().all(|byte| byte.is_ascii_alphanumeric()))
}

fn locale() -> String {
    IN_USE.with_borrow(|language| language.locale.clone()).unwrap_or("en".into())
}

pub fn local_date(milliseconds: u64) -> String {
    Date::new(&(milliseconds as f64).into()).to_locale_date_string(&locale(), &JsValue::UNDEFINED).into()
}

/// Part of a date or a time, as `Intl.DateTimeFormat` writes it with these options.
pub fn formatted_date(milliseconds: u64, options: &[(&str, &str)]) -> String {
    let object = Object::new();
    for &(name, value) in options {
        Reflect::set(&object, &name.into(), &value.into()).ok();
    }
    Date::new(&(milliseconds as f64).into()).to_locale_string(&locale(), &object).into()
}

/// The player's date as `2026-05-01`, which sorts and can stand in a file's name.
pub fn iso_today() -> String {
    let today = Date::new_0();
    format!("{}-{:02}-{:02}", today.get_full_year(), today.get_month() + 1, today.get_date())
}

fn number_format(min_places: usize, max_places: usize) -> Function {
    let options = Object::new();
    Reflect::set(&options, &"minimumFractionDigits".into(), &min_places.into()).ok();
    Reflect::set(&options, &"maximumFractionDigits".into(), &max_places.into()).ok();
    NumberFormat::new(&Array::of1(&locale().into()), &options).format()
}

fn local_number(number: f64, min_places: usize, max_places: usize) -> String {
    NUMBER_FORMATS.with_borrow_mut(|formats| {
        let format = formats.entry((min_places, max_places)).or_insert_with(|| number_format(min_places, max_places));
        format.call1(&JsValue::UNDEFINED, &number.into()).ok().and_then(|text| text.as_string()).unwrap_or_default()
    })
}
