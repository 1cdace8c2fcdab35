//! The address of a relay that a player has named.

use serde_with::{DeserializeFromStr, SerializeDisplay};
use std::{fmt, str::FromStr};

const SCHEME: &str = "wss://";
const MAX_LENGTH: usize = 200;

/// A `wss:` address. Its host is plain ASCII with no user name, so it is the host that it looks like.
#[derive(Clone, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct RelayUrl(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a relay's address is wss:// and a host")]
pub struct NotARelayUrl;

impl RelayUrl {
    /// With its port, if it has one.
    pub fn host(&self) -> &str {
        self.0.split(['/', '?']).next().unwrap_or_default()
    }
}

impl fmt::Display for RelayUrl {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{SCHEME}{}", self.0)
    }
}

impl FromStr for RelayUrl {
    type Err = NotARelayUrl;

    /// The scheme may be left out.
    fn from_str(text: &str) -> Result<Self, NotARelayUrl> {
        let (scheme, rest) = text.trim().split_once("://").unwrap_or(("wss", text.trim()));
        let url = Self(rest.into());
        let (name, port) =
            url.host().rsplit_once(':').filter(|_| !url.host().ends_with(']')).unwrap_or((url.host(), "443"));
        let is_name = match name.strip_prefix('[').and_then(|name| name.strip_suffix(']')) {
            Some(ipv6) => ipv6.bytes().all(|byte| byte.is_ascii_hexdigit() || byte == b':'),
            None => !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".-".contains(&byte)),
        };
        let is_plain = rest.len() <= MAX_LENGTH && rest.bytes().all(|byte| byte.is_ascii_graphic() && byte != b'#');
        let is_valid = scheme.eq_ignore_ascii_case("wss") && is_name && port.parse::<u16>().is_ok() && is_plain;
        is_valid.then_some(url).ok_or(NotARelayUrl)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_reads_as_people_type_it() {
        for (text, address, host) in [
            (" relay.example.org ", "wss://relay.example.org", "relay.example.org"),
            ("WSS://example.org:7447/a/b?c=d", "wss://example.org:7447/a/b?c=d", "example.org:7447"),
            ("wss://[::1]", "wss://[::1]", "[::1]"),
            ("[::1]:8/", "wss://[::1]:8/", "[::1]:8"),
        ] {
            let url: RelayUrl = text.parse().unwrap();
            assert_eq!((url.to_string().as_str(), url.host()), (address, host));
        }
    }

    #[test]
    fn an_address_that_is_not_encrypted_or_hides_its_host_is_refused() {
        let long = "a".repeat(201);
        let schemes = ["ws://example.org", "https://example.org", "ws:example.org", "javascript:alert(1)"];
        let hosts =
            ["", "wss://", "wss:///a.org", "a.org@b.org", "a.org\\@b.org", "\u{430}.org", "a.org:99999", "a%2eorg"];
        for text in schemes.into_iter().chain(hosts).chain(["a.org/b c", "a.org/#b", &long]) {
            assert_eq!(text.parse::<RelayUrl>(), Err(NotARelayUrl), "{text}");
        }
    }
}
