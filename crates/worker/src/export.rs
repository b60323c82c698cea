//! What `web/worker.js` calls.

use std::{cell::RefCell, sync::atomic::AtomicBool};

use wasm_bindgen::prelude::*;

use crate::{Worker, wire};

thread_local! {
    static WORKER: RefCell<Worker> = RefCell::default();
}

#[wasm_bindgen]
pub fn run(job: &[u8]) -> Result<Vec<u8>, JsError> {
    let job = wire::decode(job)?;
    // The page stops a job by ending the whole worker.
    let never = AtomicBool::new(false);
    Ok(WORKER.with_borrow_mut(|worker| wire::encode(&worker.run(job, &never))))
}
