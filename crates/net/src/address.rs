//! Where a page or a server is.

use std::{fmt, net::IpAddr, str::FromStr};

use serde::{Deserialize, Serialize};
use text::narrow;

use crate::{Code, InviteError, Terms};

const MAX_BYTES: usize = 500;

/// A folder on the web, such as `https://example.org/gomoku/`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Address {
    is_secure: bool,
    /// In lower case; an IPv6 address has its brackets.
    host: String,
    /// None for the scheme's own.
    port: Option<u16>,
    /// Begins and ends with a slash.
    path: String,
}

impl Address {
    /// Whether it leads to the machine that uses it, and so is useless to anyone else.
    pub fn is_local_only(&self) -> bool {
        match ip_of(&self.host) {
            Some(ip) => ip.is_loopback() || ip.is_unspecified(),
            None => self.host.rsplit('.').next() == Some("localhost"),
        }
    }

    fn url(&self, scheme: &str) -> String {
        let secure = if self.is_secure { "s" } else { "" };
        let port = self.port.map(|port| format!(":{port}")).unwrap_or_default();
        format!("{scheme}{secure}://{}{port}{}", self.host, self.path)
    }
}

fn ip_of(host: &str) -> Option<IpAddr> {
    match host.strip_prefix('[') {
        Some(rest) => Some(IpAddr::V6(rest.strip_suffix(']')?.parse().ok()?)),
        None => Some(IpAddr::V4(host.parse().ok()?)),
    }
}

impl FromStr for Address {
    type Err = InviteError;

    /// Reads a URL, or `host`, `host:port` or either with a path. Without a scheme, a public name
    /// with no port is taken to use TLS, and so is port 443. A query, a fragment and a page's file
    /// name are left out.
    fn from_str(text: &str) -> Result<Self, InviteError> {
        let text: String = text.trim().chars().map(narrow).collect();
        let url = text.split(['?', '#']).next().unwrap_or_default();
        let parsed = parse(url).filter(|address| address.to_string().len() <= MAX_BYTES);
        parsed.ok_or(InviteError::BadAddress)
    }
}

fn parse(url: &str) -> Option<Address> {
    let (scheme, rest) = url.split_once("://").unwrap_or(("", url));
    let (authority, path) = rest.split_once('/').unwrap_or((rest, ""));
    let (host, port) = match authority.rsplit_once(':') {
        Some((host, port)) if !authority.ends_with(']') => (host, Some(port.parse().ok()?)),
        _ => (authority, None),
    };
    let host = host.to_ascii_lowercase();
    let is_ip = ip_of(&host).is_some();
    let is_in_name = |c: char| c.is_ascii_alphanumeric() || "-._".contains(c);
    let is_name = host.starts_with(|c: char| c.is_ascii_alphanumeric());
    if !(is_ip || is_name && host.chars().all(is_in_name)) {
        return None;
    }
    let is_nearby = |(_, last)| ["local", "localhost", "lan"].contains(&last);
    let is_public = !is_ip && !host.rsplit_once('.').is_none_or(is_nearby);
    let is_secure = match scheme.to_ascii_lowercase().as_str() {
        "https" | "wss" => true,
        "http" | "ws" => false,
        "" => port.map_or(is_public, |port| port == 443),
        _ => return None,
    };
    let mut folders: Vec<_> = path.split('/').filter(|part| !part.is_empty()).collect();
    folders.pop_if(|last| last.ends_with(".html") && !path.ends_with('/'));
    let path = (folders.iter()).fold("/".to_owned(), |path, folder| path + folder + "/");
    let is_in_path = |c: char| c.is_ascii_graphic() && !"\"<>\\^`{|}".contains(c);
    path.chars().all(is_in_path).then_some(Address {
        is_secure,
        host,
        port: port.filter(|&port| port != if is_secure { 443 } else { 80 }),
        path,
    })
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.url("http"))
    }
}

impl From<Address> for String {
    fn from(address: Address) -> Self {
        address.to_string()
    }
}

impl TryFrom<String> for Address {
    type Error = InviteError;

    fn try_from(text: String) -> Result<Self, InviteError> {
        text.parse()
    }
}

/// A server of rooms, and the page from which people play on it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Server {
    pub address: Address,
    /// The same as `address`, unless the page is on a static host.
    pub page: Address,
}

impl Server {
    pub fn room_url(&self, code: Code) -> String {
        format!("{}rooms/{code}", self.address.url("ws"))
    }

    pub fn pair_url(&self, terms: &Terms) -> String {
        format!("{}pair/{}", self.address.url("ws"), terms.key())
    }
}

impl From<Address> for Server {
    /// A server that serves the page too.
    fn from(address: Address) -> Self {
        let page = address.clone();
        Self { address, page }
    }
}

impl FromStr for Server {
    type Err = InviteError;

    fn from_str(text: &str) -> Result<Self, InviteError> {
        text.parse::<Address>().map(Self::from)
    }
}
