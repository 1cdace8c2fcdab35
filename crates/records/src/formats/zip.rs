//! A zip of files in any other format.

use super::{Games, encoding::Decoder};
use crate::{
    BinaryKind, MAX_GAMES, MAX_SGF_BYTES, MAX_UNPACKED_BYTES, ParsedGame, ReadError, ReadOptions, Warning, check_size,
    read::read_with,
};
use std::io::{Cursor, Read};
use zip::ZipArchive;

/// A zip has one end record, and one for each zip that is stored in it. The library may try them all.
const MAX_END_RECORDS: usize = 64;

/// Whether a file begins as a zip does.
pub fn is_zip(head: &[u8]) -> bool {
    matches!(head, [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..])
}

/// A file in a zip.
pub struct ZipEntry {
    /// The path in the zip, with `/` between folders.
    pub name: String,
    pub bytes: Result<Vec<u8>, ReadError>,
}

/// Unpacks a zip's files one at a time. See [`zip_entries`].
pub struct ZipEntries<'a> {
    archive: ZipArchive<Cursor<&'a [u8]>>,
    /// The index and the name of each file still to come.
    files: std::vec::IntoIter<(usize, String)>,
    /// Files that share their packed bytes would take more of them than the zip has.
    packed_left: u64,
    unpacked_left: usize,
}

/// A zip's files, without its folders and hidden files. `options` decode the names.
///
/// A file that cannot be unpacked has an error for its bytes. So have all those past [`MAX_UNPACKED_BYTES`].
pub fn zip_entries<'a>(bytes: &'a [u8], options: ReadOptions) -> Result<ZipEntries<'a>, ReadError> {
    ZipEntries::new(bytes, &Decoder::new(options))
}

impl<'a> ZipEntries<'a> {
    fn new(bytes: &'a [u8], decoder: &Decoder) -> Result<Self, ReadError> {
        check_size(bytes, bytes.len() as u64)?;
        // The library reads the whole directory at once, so its size is bounded first.
        let count = |signature: &[u8; 4]| bytes.windows(4).filter(|window| window == signature).count();
        if count(b"PK\x01\x02") > MAX_GAMES {
            return Err(ReadError::TooManyGames);
        }
        let archive = (count(b"PK\x05\x06") <= MAX_END_RECORDS).then(|| ZipArchive::new(Cursor::new(bytes)).ok());
        let mut archive = archive.flatten().ok_or(ReadError::UnreadableZip)?;
        let is_hidden = |part: &str| part == "__MACOSX" || (part.starts_with('.') && !matches!(part, "." | ".."));
        let indices = 0..archive.len();
        let file = |index| {
            // A file with a damaged header has no name, and gets its error when it is unpacked.
            let raw_name = archive.by_index_raw(index).map(|file| file.name_raw().to_vec()).unwrap_or_default();
            let name = decoder.decode(&raw_name, None).text.replace('\\', "/");
            (!name.ends_with('/') && !name.split('/').any(is_hidden)).then_some((index, name))
        };
        let files: Vec<_> = indices.filter_map(file).collect();
        Ok(Self {
            archive,
            files: files.into_iter(),
            packed_left: bytes.len() as u64,
            unpacked_left: MAX_UNPACKED_BYTES,
        })
    }

    fn unpack(&mut self, index: usize) -> Result<Vec<u8>, ReadError> {
        let file = self.archive.by_index(index).map_err(|_| ReadError::UnreadableZip)?;
        self.packed_left = self.packed_left.checked_sub(file.compressed_size()).ok_or(ReadError::UnreadableZip)?;
        let size = usize::try_from(file.size()).ok().filter(|&size| size <= MAX_SGF_BYTES);
        let size = size.ok_or(ReadError::SgfTooLarge)?;
        self.unpacked_left = self.unpacked_left.checked_sub(size).ok_or(ReadError::TooLargeUnpacked)?;
        // The stated size may be false. Asking for a byte more shows that, and makes the library test the checksum.
        let mut bytes = Vec::with_capacity(size);
        let read = file.take(size as u64 + 1).read_to_end(&mut bytes);
        if read.is_ok_and(|read| read == size) { Ok(bytes) } else { Err(ReadError::UnreadableZip) }
    }
}

impl Iterator for ZipEntries<'_> {
    type Item = ZipEntry;

    fn next(&mut self) -> Option<ZipEntry> {
        let (index, name) = self.files.next()?;
        Some(ZipEntry { name, bytes: self.unpack(index) })
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.files.size_hint()
    }
}

impl ExactSizeIterator for ZipEntries<'_> {}

pub fn read(bytes: &[u8], decoder: &Decoder) -> Option<Games> {
    is_zip(bytes).then(|| read_entries(ZipEntries::new(bytes, &decoder.fresh())?, decoder))
}

fn read_entries(entries: ZipEntries, decoder: &Decoder) -> Games {
    let is_one_file = entries.len() == 1;
    let (mut games, mut skipped) = (Vec::new(), 0);
    for entry in entries {
        match entry.bytes.and_then(|bytes| read_entry(bytes, decoder)) {
            Ok(more) if games.len() + more.len() > MAX_GAMES => return Err(ReadError::TooManyGames),
            Ok(more) => games.extend(more),
            Err(error) if is_one_file || error == ReadError::TooLargeUnpacked => return Err(error),
            Err(_) => skipped += 1,
        }
    }
    let first = games.first_mut().ok_or(ReadError::Binary(BinaryKind::Archive))?;
    if skipped > 0 {
        first.add_warnings(&[Warning::SkippedFiles(skipped)]);
    }
    Ok(games)
}

fn read_entry(bytes: Vec<u8>, decoder: &Decoder) -> Games {
    // A zip can hold itself.
    if is_zip(&bytes) {
        return Err(ReadError::Binary(BinaryKind::Archive));
    }
    let games = read_with(&bytes, decoder)?;
    if games.len() > 1 {
        return Ok(games);
    }
    // A book or a replay takes a hundred times the memory of its file, so it is read again when it is opened.
    let decoder = decoder.fresh();
    Ok(vec![ParsedGame::deferred(move || read_with(&bytes, &decoder.fresh())?.pop().ok_or(ReadError::Empty))])
}
