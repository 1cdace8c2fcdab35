#![no_main]

use libfuzzer_sys::{Corpus, fuzz_target};
use takeback_fuzz::check_file;

fuzz_target!(|bytes: &[u8]| -> Corpus {
    if bytes.starts_with(b"\x11Minesweeper Clone") || matches!(bytes, [8 | 16 | 30, 8 | 16, 0, ..]) {
        check_file(bytes)
    } else {
        Corpus::Reject
    }
});
