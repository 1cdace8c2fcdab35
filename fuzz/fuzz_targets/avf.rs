#![no_main]

use libfuzzer_sys::{Corpus, fuzz_target};
use takeback_fuzz::check_file;

fuzz_target!(|bytes: &[u8]| -> Corpus {
    if matches!(bytes, [35..=52, _, _, _, _, 3..=6, ..]) { check_file(bytes) } else { Corpus::Reject }
});
