//! Running a lane's jobs on its thread.

use std::{
    any::Any,
    mem,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{Mutex, MutexGuard, PoisonError, atomic::Ordering, mpsc::Receiver},
};

use worker::{Job, Worker};

use super::{Inbox, Service, inbox::StopFlag};
use crate::Event;

struct Order {
    ticket: u64,
    job: Job,
    stop: StopFlag,
}

pub struct Runner {
    thread: Service<Order>,
    /// Shared by all jobs that were started since the last stop.
    stop: Mutex<StopFlag>,
}

impl Runner {
    pub fn spawn(name: &str, inbox: &Inbox) -> Self {
        Self {
            thread: Service::spawn(name, inbox, serve),
            stop: Mutex::default(),
        }
    }

    pub fn start(&self, ticket: u64, job: Job) {
        let stop = self.stop_flag().clone();
        self.thread.ask(Order { ticket, job, stop });
    }

    pub fn stop(&self) {
        mem::take(&mut *self.stop_flag()).store(true, Ordering::Relaxed);
    }

    fn stop_flag(&self) -> MutexGuard<'_, StopFlag> {
        self.stop.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn serve(orders: Receiver<Order>, inbox: Inbox) {
    let mut worker = Worker::default();
    for order in orders
        .iter()
        .filter(|order| !order.stop.load(Ordering::Relaxed))
    {
        let Order { ticket, job, stop } = order;
        let run = catch_unwind(AssertUnwindSafe(|| worker.run(job, &stop)));
        let event = run
            .map(|answer| Event::Answered { ticket, answer })
            .unwrap_or_else(|panic| {
                worker = Worker::default();
                Event::JobFailed {
                    ticket,
                    cause: message_of(&*panic),
                }
            });
        inbox.post_unless(stop, event);
    }
}

fn message_of(panic: &dyn Any) -> String {
    let formatted = panic.downcast_ref::<String>().map(String::as_str);
    (formatted
        .or(panic.downcast_ref::<&str>().copied())
        .unwrap_or_default())
    .to_owned()
}
