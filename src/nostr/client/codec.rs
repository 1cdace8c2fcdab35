//! Turns an entry into a signed, encrypted event, and back.
//!
//! The `nostr` crate makes the events and does the NIP-44 encryption. Its own signatures come from a C library, so
//! they are left to `k256`, and building the site takes no C compiler.

use crate::nostr::{Author, DecryptedEvent, EntryId, Keys, Plaintext, Token};
use base64::{Engine, prelude::BASE64_STANDARD};
use k256::{
    schnorr::{
        self, SigningKey, VerifyingKey,
        signature::hazmat::{PrehashSigner, PrehashVerifier},
    },
    sha2::{Digest, Sha256},
};
use nostr::{
    event::{Event, EventId, Kind, Signature, Tag, UnsignedEvent},
    filter::Filter,
    key::PublicKey,
    nips::nip44::v2::{ConversationKey, decrypt_to_bytes, encrypt_to_bytes_with_nonce},
    types::Timestamp,
};

/// One of the kinds that a relay stores, which no NIP has a use for.
pub(super) const ENTRY: Kind = Kind::from_u16(7415);
/// One of the ephemeral kinds, which a relay passes on and forgets.
pub(super) const HEARTBEAT: Kind = Kind::from_u16(27415);
const SECONDS_KEPT: u64 = 7 * 24 * 60 * 60;

pub(super) struct EventCodec {
    signing_key: SigningKey,
    conversation_key: ConversationKey,
    /// The tag that a relay finds the game's events by.
    room: String,
}

fn first_half(bytes: &[u8; 32]) -> Token {
    Token(u128::from_be_bytes(std::array::from_fn(|index| bytes[index])))
}

pub(super) fn author(event: &Event) -> Author {
    first_half(event.pubkey.as_bytes())
}

pub(super) fn entry_id(id: EventId) -> EntryId {
    first_half(id.as_bytes())
}

pub(super) fn decrypted(event: &Event, text: String) -> DecryptedEvent {
    let (id, author) = (entry_id(event.id), author(event));
    DecryptedEvent { id, author, text, is_unsent: false, draft: None, json: Some(event.as_json()) }
}

fn is_signed(event: &Event) -> bool {
    let key = VerifyingKey::from_slice(event.pubkey.as_bytes());
    let signature = schnorr::Signature::from_slice(event.sig.as_bytes());
    let (Ok(key), Ok(signature)) = (key, signature) else { return false };
    event.verify_id() && key.verify_prehash(event.id.as_bytes(), &signature).is_ok()
}

impl EventCodec {
    /// `None` if the signing key is no key.
    pub fn new(keys: Keys) -> Option<Self> {
        let derive =
            |purpose: &str| -> [u8; 32] { Sha256::digest(format!("takeback {purpose} {}", keys.secret)).into() };
        Some(Self {
            signing_key: SigningKey::from_slice(&keys.signing).ok()?,
            conversation_key: ConversationKey::new(derive("key")),
            room: first_half(&derive("room")).to_string(),
        })
    }

    fn public_key(&self) -> PublicKey {
        PublicKey::from_byte_array(self.signing_key.verifying_key().to_bytes().into())
    }

    pub fn me(&self) -> Author {
        first_half(self.public_key().as_bytes())
    }

    pub fn filter(&self) -> Filter {
        Filter::new().identifier(&self.room)
    }

    pub fn seal(&self, kind: Kind, Plaintext { text, at }: &Plaintext, nonce: [u8; 32]) -> Option<Event> {
        let encrypted = encrypt_to_bytes_with_nonce(&self.conversation_key, text.as_bytes(), nonce).ok()?;
        let seconds = at / 1000;
        let tags = [Tag::identifier(&self.room), Tag::expiration(Timestamp::from_secs(seconds + SECONDS_KEPT))];
        let content = BASE64_STANDARD.encode(encrypted);
        let unsigned = UnsignedEvent::new(self.public_key(), Timestamp::from_secs(seconds), kind, tags, content);
        let id = unsigned.compute_id();
        let signature: schnorr::Signature = self.signing_key.sign_prehash(id.as_bytes()).ok()?;
        let UnsignedEvent { pubkey, created_at, kind, tags, content, .. } = unsigned;
        Some(Event::new(id, pubkey, created_at, kind, tags, content, Signature::from_byte_array(signature.to_bytes())))
    }

    /// `None` unless the event is encrypted with this game's secret, and signed.
    pub fn open(&self, event: &Event) -> Option<String> {
        let encrypted = BASE64_STANDARD.decode(&event.content).ok()?;
        let text = String::from_utf8(decrypt_to_bytes(&self.conversation_key, &encrypted).ok()?).ok()?;
        is_signed(event).then_some(text)
    }
}
