//! Turns a file's bytes into text, whatever saved it.

use super::ReadError;

/// Decodes bytes in a named legacy encoding. It is handed in, since a browser has the tables already.
pub type Decoder = fn(encoding: &str, bytes: &[u8]) -> Option<String>;

pub fn native_decoder(encoding: &str, bytes: &[u8]) -> Option<String> {
    Some(encoding_rs::Encoding::for_label(encoding.as_bytes())?.decode(bytes).0.into_owned())
}

/// The text with plain line ends, and a warning if its encoding was a guess.
pub fn decode(bytes: &[u8], decoder: Decoder) -> Result<(String, Option<String>), ReadError> {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&bytes.as_chunks().0.iter().map(|&pair| unit(pair)).collect::<Vec<_>>())
    };
    let (text, warning) = match bytes {
        [0x89, b'P', b'N', b'G', ..] | [0xff, 0xd8, 0xff, ..] | [b'G', b'I', b'F', b'8', ..] => {
            return Err(ReadError::Binary("a picture"));
        }
        [b'P', b'K', 3, 4, ..] | [0x1f, 0x8b, ..] => return Err(ReadError::Binary("a compressed archive")),
        [b'%', b'P', b'D', b'F', ..] => return Err(ReadError::Binary("a PDF")),
        [0xff, 0xfe, ..] | [1..=255, 0, 1..=255, 0, ..] => (utf16(bytes, u16::from_le_bytes), None),
        [0xfe, 0xff, ..] | [0, 1..=255, 0, 1..=255, ..] => (utf16(bytes, u16::from_be_bytes), None),
        _ => match str::from_utf8(bytes) {
            Ok(text) => (text.into(), None),
            Err(_) => legacy(bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes), decoder),
        },
    };
    // Old programs pad with zeros, or end with a Ctrl-Z.
    let text = text.trim_end_matches(['\0', '\x1a', '\r', '\n']);
    if text.chars().take(64).any(|symbol| symbol < ' ' && !symbol.is_whitespace()) {
        return Err(ReadError::Binary("binary data"));
    }
    Ok((text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{feff}', ""), warning))
}

fn legacy(bytes: &[u8], decoder: Decoder) -> (String, Option<String>) {
    let declared = bytes.windows(3).position(|tag| tag.eq_ignore_ascii_case(b"CA[")).and_then(|at| {
        let name = bytes[at + 3..].split(|&byte| byte == b']').next()?;
        str::from_utf8(name).ok().filter(|name| !name.to_ascii_lowercase().contains("utf"))
    });
    if let Some(text) = declared.and_then(|name| decoder(name, bytes)) {
        return (text, None);
    }
    let (whole, broken) = bytes.utf8_chunks().fold((0, 0), |(whole, broken), chunk| {
        (whole + chunk.valid().chars().filter(|symbol| !symbol.is_ascii()).count(), broken + chunk.invalid().len())
    });
    if whole >= broken {
        return (String::from_utf8_lossy(bytes).into_owned(), Some("Some letters of the text are damaged.".into()));
    }
    // Chinese comes in pairs of high bytes, and Western accents one at a time.
    let runs = || bytes.split(u8::is_ascii).map(<[u8]>::len);
    let (pairs, lone): (usize, usize) = (runs().map(|run| run / 2).sum(), runs().map(|run| run % 2).sum());
    let guess = if pairs >= lone && !gbk_swallows_a_bracket(bytes) { "GBK" } else { "windows-1252" };
    let text = decoder(guess, bytes).unwrap_or_else(|| String::from_utf8_lossy(bytes).into_owned());
    (text, Some(format!("The text is not UTF-8, so {guess} was assumed.")))
}

/// A pair's second byte may be `]`. Where more SGF follows, it was the end of a value.
fn gbk_swallows_a_bracket(mut bytes: &[u8]) -> bool {
    loop {
        bytes = match bytes {
            [0x80..=0xff, b']', b';' | b'(' | b')' | b'\r' | b'\n' | b'A'..=b'Z', ..] => return true,
            [0x80..=0xff, _, rest @ ..] | [_, rest @ ..] => rest,
            [] => return false,
        };
    }
}
