//! The messages of the language in use, from a Fluent file in `locales/`.

use super::arguments::{Argument, format_number, less};
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use std::cell::RefCell;

/// A message in the language in use, as a `String`: `t!("hint")`, `t!("mines-left", count = 3)`.
///
/// The id is a literal, so that a test can match the code with the files. A value is any [`Argument`], and a variable
/// of the same name needs no `=`.
macro_rules! t {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::i18n::message($id, &[$((stringify!($name), &t!(@value $name $($value)?))),*])
    };
}

thread_local! {
    static IN_USE: RefCell<FluentBundle<FluentResource>> = RefCell::new(bundle("en", english()));
}

/// The page fetches its language. Only tests have English built in.
fn english() -> String {
    if cfg!(test) { include_str!("../../locales/en.ftl").to_owned() } else { String::new() }
}

/// A message with a syntax error is left out, and the others still work.
fn bundle(tag: &str, source: String) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new(vec![tag.parse().unwrap_or_default()]);
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| format_number(value)));
    bundle.add_builtins().and_then(|()| bundle.add_function("LESS", less)).ok();
    bundle.add_resource_overriding(FluentResource::try_new(source).unwrap_or_else(|(readable, _)| readable));
    bundle
}

pub fn set_language(tag: &str, source: String) {
    IN_USE.set(bundle(tag, source));
}

/// What `t!` calls. A message that is missing shows as its id.
pub fn message(id: &str, arguments: &[(&str, &dyn Argument)]) -> String {
    IN_USE.with_borrow(|bundle| {
        let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else { return id.into() };
        let arguments: FluentArgs = arguments.iter().map(|&(name, argument)| (name, argument.value())).collect();
        bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
    })
}
