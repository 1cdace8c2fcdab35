//! What the modes' tests of links share.

use crate::{
    i18n,
    testing::{GOMOKU, browser::Browser},
};

/// The message for a link that cannot be opened. Also asserts that the page still plays, whether the link was
/// followed from a game or opened in a new tab.
pub fn message_for_bad_link(link: &str) -> String {
    let mut playing = Browser::new().open(GOMOKU);
    playing.follow(link);
    let alert = playing.alert().unwrap_or_else(|| panic!("{link} gave no message"));
    for mut tab in [playing, Browser::new().open(link)] {
        assert_eq!(tab.alert().as_ref(), Some(&alert), "{link}");
        tab.click("a1");
        assert!(tab.shown().starts_with("a1"), "{link}");
    }
    i18n::notices::alert(&alert)
}

/// What the address bar shows once a link has opened.
pub fn address_after(link: &str) -> String {
    let tab = Browser::new().open(link);
    assert_eq!(tab.alert(), None, "{link}");
    tab.app.mode.address().to_string()
}
