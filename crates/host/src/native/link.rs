//! The link to a room. Closing one can take a second, so a thread does that.

use std::sync::{
    Mutex, PoisonError,
    atomic::Ordering,
    mpsc::{self, Receiver, Sender},
};

use net::{Order, sockets::Link};

use super::{
    inbox::{Inbox, StopFlag},
    service::Service,
};
use crate::Event;

enum Request {
    /// With the flag that withdraws the events of the link that it opens.
    Obey(Order, StopFlag),
    /// Answers once the earlier ones are done.
    Flush(Sender<()>),
}

pub struct Linker {
    service: Service<Request>,
    current: Mutex<StopFlag>,
}

impl Linker {
    pub fn spawn(inbox: &Inbox) -> Self {
        Self {
            service: Service::spawn("linker", inbox, serve),
            current: Mutex::default(),
        }
    }

    pub fn obey(&self, order: Order) {
        let mut current = self.current.lock().unwrap_or_else(PoisonError::into_inner);
        if !matches!(order, Order::Send(_)) {
            std::mem::take(&mut *current).store(true, Ordering::Relaxed);
        }
        self.service.ask(Request::Obey(order, current.clone()));
    }
}

/// The last words must leave before the program ends.
impl Drop for Linker {
    fn drop(&mut self) {
        self.obey(Order::Disconnect);
        let (reached, wait) = mpsc::channel();
        self.service.ask(Request::Flush(reached));
        wait.recv().ok();
    }
}

fn serve(requests: Receiver<Request>, inbox: Inbox) {
    let mut link = None;
    for request in requests {
        match request {
            Request::Obey(Order::Connect(route), stop) => {
                // The old link may hold the port that the new one needs.
                drop(link.take());
                let inbox = inbox.clone();
                let post = move |event| inbox.post_unless(stop.clone(), Event::Link(event));
                link = Some(Link::open(route, post));
            }
            Request::Obey(Order::Send(message), _) => {
                if let Some(link) = &link {
                    link.send(message);
                }
            }
            Request::Obey(Order::Disconnect, _) => link = None,
            Request::Flush(reached) => reached.send(()).unwrap_or_default(),
        }
    }
}
