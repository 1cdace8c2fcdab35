//! Text forms of small values, which are the same in links, files and saved games.

/// Implements `Display` and `FromStr` for a struct of three fields, as three words: `15x15 5 renju`.
/// Parsing goes through the named constructor, so text cannot make an invalid value.
#[macro_export]
macro_rules! impl_text_form {
    ($name:ident :: $new:ident ( $($part:ident),+ )) => {
        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                write!(f, "{} {} {}", $(self.$part),+)
            }
        }

        impl std::str::FromStr for $name {
            type Err = String;

            fn from_str(text: &str) -> Result<Self, String> {
                let mut words = text.splitn(3, ' ');
                let malformed = || format!("“{}” does not describe a board.", $crate::grid::excerpt(text));
                $(let $part = words.next().and_then(|word| word.parse().ok()).ok_or_else(malformed)?;)+
                Self::$new($($part),+).map_err(|error| error.to_string())
            }
        }
    };
}

/// Gives an enum `ALL`, `keyword` and a `FromStr` whose error lists the keywords. `$noun` is what that error calls a
/// value. The enum must derive strum's `IntoStaticStr` and `VariantArray`.
#[macro_export]
macro_rules! keywords {
    ($name:ident, $noun:literal) => {
        impl $name {
            pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

            pub fn keyword(self) -> &'static str {
                self.into()
            }
        }

        impl std::str::FromStr for $name {
            type Err = $crate::keyword::UnknownKeyword;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let words: Vec<&str> = Self::ALL.iter().map(|value| value.keyword()).collect();
                $crate::keyword::find_keyword(text, $noun, &words).map(|index| Self::ALL[index])
            }
        }
    };
}

/// A word is none of the keywords that are allowed in its place.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize, thiserror::Error)]
#[error("“{given}” is not a known {noun}. Use one of: {choices}.")]
pub struct UnknownKeyword {
    pub given: String,
    pub noun: String,
    pub choices: String,
}

/// The index of `text` in `words`, ignoring case and the spaces around it.
pub fn find_keyword(text: &str, noun: &'static str, words: &[&str]) -> Result<usize, UnknownKeyword> {
    words.iter().position(|word| word.eq_ignore_ascii_case(text.trim())).ok_or_else(|| UnknownKeyword {
        given: crate::grid::excerpt(text),
        noun: noun.into(),
        choices: words.join(", "),
    })
}
