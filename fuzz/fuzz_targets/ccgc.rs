#![no_main]

use libfuzzer_sys::{Corpus, fuzz_target};
use takeback_fuzz::check_file;

fuzz_target!(|bytes: &[u8]| -> Corpus { if bytes.contains(&b'{') { check_file(bytes) } else { Corpus::Reject } });
