//! Everything that the game asks of the operating system or the browser: one interface,
//! [`System`], with a native and a web side. No request holds up the frame; answers arrive later,
//! as [`Event`]s.
//!
//! ```
//! use gomoku_host::{Event, Host, Overwrite, Shelf};
//!
//! let folder = tempfile::tempdir()?;
//! let host = Host::new(Some(folder.path().into()), || { /* wake the event loop */ });
//! host.save(Shelf::Settings, "volume", "0.8".into(), Overwrite::Always);
//! host.load(Shelf::Settings, "volume");
//! host.flush();
//! assert!(matches!(host.poll(), Some(Event::Loaded { text: Some(Ok(text)), .. }) if text == "0.8"));
//! # Ok::<(), std::io::Error>(())
//! ```

mod control;
mod error;
mod event;
#[cfg_attr(not(target_arch = "wasm32"), path = "native/mod.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
mod side;
mod storage;
mod system;

use std::{ops::Deref, path::PathBuf};

pub use control::{Control, Role};
pub use error::{FileError, StorageError};
pub use event::{Event, LanguagePack};
pub use storage::{Entry, Overwrite, Shelf};
pub use system::{FILE_LIMIT, Lane, System};

/// The [`System`] that this build runs on.
pub struct Host(Box<dyn System>);

impl Host {
    /// The desktop stores in `data_dir`, by default the user's folder for application data.
    /// `wake` is called, from any thread, whenever [`System::poll`] has something new.
    pub fn new(data_dir: Option<PathBuf>, wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self(Box::new(side::connect(data_dir, Box::new(wake))))
    }
}

impl Deref for Host {
    type Target = dyn System;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}

type Wake = Box<dyn Fn() + Send + Sync>;
