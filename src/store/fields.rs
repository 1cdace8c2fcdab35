//! A struct's fields, each with the time of its last change, so that the latest change to each one wins.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};
use std::collections::BTreeMap;

/// Milliseconds since 1970, or later where that is needed to follow a change that was seen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Timestamp(u64);

impl Timestamp {
    /// The time of a field that counts only where there is none.
    pub const FALLBACK: Self = Self(0);
    /// The time of what a file says. Any change by the player outranks it.
    pub const EARLIEST: Self = Self(1);

    pub fn at(milliseconds: u64) -> Self {
        Self(milliseconds)
    }

    pub fn milliseconds(self) -> u64 {
        self.0
    }

    /// The stamp of a change made `now` by someone who has seen this one, whatever their clock says.
    pub fn next(self, now: u64) -> Self {
        Self(now.max(self.0.saturating_add(1)))
    }
}

/// Named JSON values with their times. Fields that a later release adds are kept, though not understood.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimestampedFields(BTreeMap<String, (Timestamp, Value)>);

fn object(value: &impl Serialize) -> Map<String, Value> {
    match serde_json::to_value(value) {
        Ok(Value::Object(fields)) => fields,
        _ => Map::new(),
    }
}

impl TimestampedFields {
    pub fn of(value: &impl Serialize, at: Timestamp) -> Self {
        Self::differing(Map::new(), object(value), at)
    }

    /// Only the fields that differ.
    pub fn between<T: Serialize>(before: &T, after: &T, at: Timestamp) -> Self {
        Self::differing(object(before), object(after), at)
    }

    fn differing(before: Map<String, Value>, after: Map<String, Value>, at: Timestamp) -> Self {
        let mut fields = Self::default();
        // An optional field is left out once it is cleared.
        for name in before.keys().filter(|&name| !after.contains_key(name)) {
            fields.set(name, Value::Null, at);
        }
        for (name, value) in after {
            if before.get(&name) != Some(&value) {
                fields.set(&name, value, at);
            }
        }
        fields
    }

    pub fn set(&mut self, name: &str, value: impl Into<Value>, at: Timestamp) {
        self.0.insert(name.into(), (at, value.into()));
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn get(&self, name: &str) -> Option<&Value> {
        self.0.get(name).map(|(_, value)| value)
    }

    pub fn stamp_of(&self, name: &str) -> Option<Timestamp> {
        self.0.get(name).map(|&(at, _)| at)
    }

    pub fn latest(&self) -> Timestamp {
        self.0.values().map(|&(at, _)| at).max().unwrap_or_default()
    }

    /// On a tie `other` wins: version 1 renamed a game without a new date.
    pub fn merge(&mut self, other: &Self) {
        for (name, field @ &(at, _)) in &other.0 {
            if self.stamp_of(name).is_none_or(|known| known <= at && at != Timestamp::FALLBACK) {
                self.0.insert(name.clone(), field.clone());
            }
        }
    }

    /// Whether each of `other`'s fields is here, as it is there or later.
    pub fn covers(&self, other: &Self) -> bool {
        other.0.iter().all(|(name, (at, _))| self.stamp_of(name) >= Some(*at))
    }

    pub fn read<T: DeserializeOwned>(&self) -> Option<T> {
        read_from(self.0.iter())
    }

    /// Reads a type whose fields all have defaults, so that a damaged field loses only its own value.
    pub fn read_or_default<T: DeserializeOwned + Default>(&self) -> T {
        let readable = self.0.iter().filter(|&field| read_from::<T>([field]).is_some());
        self.read().or_else(|| read_from(readable)).unwrap_or_default()
    }
}

fn read_from<'a, T: DeserializeOwned>(
    fields: impl IntoIterator<Item = (&'a String, &'a (Timestamp, Value))>,
) -> Option<T> {
    let mut object = Map::new();
    object.extend(fields.into_iter().map(|(name, (_, value))| (name.clone(), value.clone())));
    T::deserialize(&Value::Object(object)).ok()
}
