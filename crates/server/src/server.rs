//! What all of the server's tasks share.

use std::{sync::Mutex, time::Duration};

use text::Lang;
use tokio::{sync::watch, time};
use tracing::warn;

use crate::{
    limits::{Connections, LOGGED_REFUSALS, NEW_CODES, NEW_SOCKETS},
    options::Options,
    origin::{Origin, Origins},
    places::Places,
    quota::{Bucket, Buckets, Permits},
    reach::Reach,
    source::{Proxies, Source},
    store::Store,
};

const TIDY_EVERY: Duration = Duration::from_mins(30);

pub struct Server {
    pub store: Store,
    pub places: Places,
    pub reach: Reach,
    pub lang: Lang,
    pub origins: Origins,
    pub proxies: Proxies,
    pub max_rooms: usize,
    pub http: Permits,
    pub sockets: Permits,
    pub new_sockets: Buckets,
    pub new_codes: Buckets,
    /// Each connection holds a receiver for as long as it is open.
    stopping: watch::Sender<bool>,
    logged_refusals: Mutex<Bucket>,
}

impl Server {
    pub fn new(options: &Options, store: Store, reach: Reach) -> Self {
        let connections = Connections::fit(options.max_connections);
        let public = options.public_url.iter().map(Origin::from);
        Self {
            store,
            places: Places::default(),
            reach,
            lang: options.lang,
            origins: Origins(public.chain(options.allow_origin.clone()).collect()),
            proxies: Proxies(options.trusted_proxy.clone()),
            max_rooms: options.max_rooms,
            http: Permits::new(connections.http),
            sockets: Permits::new(connections.sockets),
            new_sockets: Buckets::new(NEW_SOCKETS),
            new_codes: Buckets::new(NEW_CODES),
            stopping: watch::Sender::new(false),
            logged_refusals: Bucket::new(LOGGED_REFUSALS).into(),
        }
    }

    pub fn log_refusal(&self, source: Option<Source>, reason: &str) {
        if self.logged_refusals.lock().unwrap().take() {
            let source = source.map(tracing::field::display);
            warn!(source, reason, "refused");
        }
    }

    /// Forgets what is old, now and then, for ever.
    pub async fn keep_tidy(&self) {
        loop {
            self.new_sockets.tidy();
            self.new_codes.tidy();
            // A failure is in the log, and the next round makes up for it.
            let _ = self.store.expire(self.places.rooms()).await;
            time::sleep(TIDY_EVERY).await;
        }
    }

    /// For a connection, which the server waits for until this is dropped.
    pub fn stop_signal(&self) -> StopSignal {
        StopSignal(self.stopping.subscribe())
    }

    /// Tells every connection to close, and waits until all have.
    pub async fn stop(&self) {
        self.stopping.send_replace(true);
        self.stopping.closed().await;
    }
}

pub struct StopSignal(watch::Receiver<bool>);

impl StopSignal {
    pub async fn given(&mut self) {
        let _ = self.0.wait_for(|&is_stopping| is_stopping).await;
    }
}
