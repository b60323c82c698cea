//! Which pages may open a socket.

use std::str::FromStr;

use axum::http::{HeaderMap, header};
use net::{Address, InviteError};

/// The scheme, host and port of a page.
#[derive(Clone, PartialEq, Eq)]
pub struct Origin(String);

impl From<&Address> for Origin {
    fn from(address: &Address) -> Self {
        let url = address.to_string();
        Self(Vec::from_iter(url.split('/').take(3)).join("/"))
    }
}

impl FromStr for Origin {
    type Err = InviteError;

    fn from_str(url: &str) -> Result<Self, InviteError> {
        Ok(Self::from(&url.parse()?))
    }
}

/// The origins that are welcome besides the server's own.
pub struct Origins(pub Vec<Origin>);

impl Origins {
    /// A request with no origin is not from a page. The server's own origin is the host that the
    /// request names, under either scheme, since a proxy may have taken TLS off.
    pub fn accept(&self, headers: &HeaderMap) -> bool {
        let Some(origin) = headers.get(header::ORIGIN) else {
            return true;
        };
        let host = (headers.get(header::HOST)).and_then(|host| host.to_str().ok());
        let own = ["http", "https"].map(|scheme| format!("{scheme}://{}", host?).parse().ok());
        let origin = origin.to_str().ok().and_then(|origin| origin.parse().ok());
        (own.iter().flatten().chain(&self.0)).any(|welcome| Some(welcome) == origin.as_ref())
    }
}
