//! EVFS, from Metasweeper: a set of EVF replays, each with its file name before it and a checksum after it.

use super::{ReplayErrorKind, bytes::ByteReader, evf};
use crate::{
    MAX_BYTES, MAX_GAMES, ParsedGame, ReadError,
    formats::{Games, encoding::Decoder},
};

/// The format has no magic number, so it is known by its version, 0, and by the EVF that comes first.
pub fn read(bytes: &[u8], decoder: &Decoder) -> Option<Games> {
    let (&[0, high, low], units) = bytes.split_first_chunk()? else { return None };
    let checksum = u16::from_be_bytes([high, low]).into();
    let mut file = ByteReader(units);
    next_replay(&mut ByteReader(units), checksum).ok().filter(|first| evf::recognises(first))?;
    let mut games = Vec::new();
    while !file.0.is_empty() {
        if games.len() == MAX_GAMES {
            return Some(Err(ReadError::TooManyGames));
        }
        let replay = next_replay(&mut file, checksum).inspect_err(|_| file.0 = &[]).unwrap_or_default();
        // A replay that has been played takes far more memory than its bytes.
        let (replay, decoder) = (replay.to_vec(), decoder.fresh());
        games.push(ParsedGame::deferred(move || Ok(evf::read_one(&replay, &decoder)?.into())));
    }
    Some(Ok(games))
}

/// A replay that is cut short is given as far as it goes.
fn next_replay<'a>(file: &mut ByteReader<'a>, checksum: usize) -> Result<&'a [u8], ReplayErrorKind> {
    let _name = file.until(&[0])?;
    let size = Some(file.u32()? as usize).filter(|&size| size < MAX_BYTES).ok_or(ReplayErrorKind::Header)?;
    let replay = file.take(size.min(file.0.len()))?;
    file.take(checksum.min(file.0.len()))?;
    Ok(replay)
}
