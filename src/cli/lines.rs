//! Reads lines of any bytes, in bounded memory.

use std::{
    io,
    io::{BufRead, Read},
};

#[derive(Debug, thiserror::Error)]
#[error("the line is longer than {0} bytes")]
pub struct TooLong(u64);

/// The next line, or `None` at the end. A line that is too long is skipped whole.
pub fn next_line(input: &mut impl BufRead, max_bytes: u64) -> io::Result<Option<Result<String, TooLong>>> {
    let mut bytes = Vec::new();
    match input.by_ref().take(max_bytes).read_until(b'\n', &mut bytes)? as u64 {
        0 => Ok(None),
        read if read == max_bytes && !bytes.ends_with(b"\n") => {
            input.skip_until(b'\n').map(|_| Some(Err(TooLong(max_bytes))))
        }
        _ => Ok(Some(Ok(String::from_utf8_lossy(&bytes).into_owned()))),
    }
}
