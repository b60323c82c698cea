//! Jobs and answers as bytes, for the way to a Web Worker and back.

use serde::{Serialize, de::DeserializeOwned};

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_extend(message, Vec::new()).expect("jobs and answers are plain data")
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> postcard::Result<T> {
    postcard::from_bytes(bytes)
}
