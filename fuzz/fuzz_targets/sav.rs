#![no_main]

use libfuzzer_sys::{Corpus, fuzz_target};
use takeback_fuzz::check_file;

fuzz_target!(|bytes: &[u8]| -> Corpus {
    if bytes.first().is_some_and(u8::is_ascii_digit) { check_file(bytes) } else { Corpus::Reject }
});
