//! The clipboard's thread. Pasting waits for another program, which may be slow.

use std::sync::mpsc::Receiver;

use arboard::{Clipboard, Error};

use super::Inbox;
use crate::Event;

pub enum Request {
    Copy(String),
    Paste,
}

pub fn serve(requests: Receiver<Request>, inbox: Inbox) {
    // Kept once opened: on Linux, copied text is on offer only for as long as this lives.
    let mut kept = None;
    for request in requests {
        kept = kept.or_else(|| Clipboard::new().ok());
        let clipboard = kept.as_mut();
        inbox.post(match request {
            Request::Copy(text) => {
                Event::Copied(clipboard.is_some_and(|c| c.set_text(text).is_ok()))
            }
            Request::Paste => match clipboard.map(Clipboard::get_text) {
                Some(Ok(text)) => Event::Pasted(text),
                Some(Err(Error::ContentNotAvailable)) => Event::Pasted(String::new()),
                _ => Event::PasteRefused,
            },
        });
    }
}
