//! Core's enums as the words that serde gives them, such as `no-guess`.

use serde::Serialize;
use serde::de::{DeserializeOwned, value};
use std::fmt;

pub(crate) struct Word<T>(pub(crate) T);

impl<T: Serialize> fmt::Display for Word<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.serialize(f)
    }
}

pub(crate) fn parse<T: DeserializeOwned>(word: &str) -> Option<T> {
    T::deserialize(value::StrDeserializer::<value::Error>::new(word)).ok()
}
