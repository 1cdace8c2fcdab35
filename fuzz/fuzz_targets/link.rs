#![no_main]

use libfuzzer_sys::{Corpus, fuzz_target};
use takeback_fuzz::check_file;
use takeback_records::link::Link;

fuzz_target!(|text: &str| -> Corpus {
    if let Ok(link) = text.parse::<Link>() {
        // A link is written with the result of its toss, so only the second reading is sure to be the same.
        let written = link.to_string();
        assert_eq!(written.parse::<Link>().map(|link| link.to_string()), Ok(written));
    }
    if text.contains("#/") { check_file(text.as_bytes()) } else { Corpus::Reject }
});
