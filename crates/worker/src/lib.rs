//! The jobs that are too slow for a frame, for a thread or a Web Worker.

#[cfg(all(feature = "run", target_arch = "wasm32"))]
mod export;
pub mod wire;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Job {}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Answer {}

/// Runs jobs, and keeps what is worth keeping between them.
#[cfg(feature = "run")]
#[derive(Default)]
pub struct Worker {}

#[cfg(feature = "run")]
impl Worker {
    pub fn run(&mut self, job: Job, _stop: &std::sync::atomic::AtomicBool) -> Answer {
        match job {}
    }
}
