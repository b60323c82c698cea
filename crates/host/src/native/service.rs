//! A thread that serves requests in order.

use std::{
    sync::mpsc::{self, Receiver, Sender},
    thread,
};

use super::Inbox;

/// Dropping it closes the channel, which is the thread's sign to end.
pub struct Service<R>(Sender<R>);

impl<R: Send + 'static> Service<R> {
    pub fn spawn(
        name: &str,
        inbox: &Inbox,
        serve: impl FnOnce(Receiver<R>, Inbox) + Send + 'static,
    ) -> Self {
        let (sender, requests) = mpsc::channel();
        let inbox = inbox.clone();
        // As much stack as a main thread has, for deep searches.
        let thread = thread::Builder::new().name(name.into()).stack_size(8 << 20);
        (thread.spawn(|| serve(requests, inbox))).expect("the system gives a thread");
        Self(sender)
    }

    pub fn ask(&self, request: R) {
        // Only a panic ends the thread early, and that has been printed.
        self.0.send(request).ok();
    }
}
