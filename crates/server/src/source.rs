//! Whom a connection is from, as far as limits go.

use std::{
    fmt,
    net::{IpAddr, Ipv6Addr},
};

use axum::http::HeaderMap;
use ipnet::IpNet;

/// An IPv4 address, or an IPv6 /64, since every IPv6 household has a whole one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Source(IpAddr);

impl From<IpAddr> for Source {
    fn from(ip: IpAddr) -> Self {
        Self(match ip.to_canonical() {
            IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
            ip => ip,
        })
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The peers whose `X-Forwarded-For` is believed, besides this machine itself.
pub struct Proxies(pub Vec<IpNet>);

impl Proxies {
    /// The nearest hop that is not a proxy; whatever stands before it, that visitor may have
    /// written. `None` for this machine, and for a proxy that does not say.
    pub fn source(&self, peer: IpAddr, headers: &HeaderMap) -> Option<Source> {
        let forwarded = (headers.get_all("x-forwarded-for").iter().rev())
            .flat_map(|hops| hops.as_bytes().rsplit(|&byte| byte == b','))
            .map_while(|hop| str::from_utf8(hop).ok()?.trim().parse().ok());
        let mut hops = std::iter::once(peer).chain(forwarded);
        hops.find(|&hop| !self.include(hop)).map(Source::from)
    }

    fn include(&self, ip: IpAddr) -> bool {
        let ip = ip.to_canonical();
        ip.is_loopback() || self.0.iter().any(|network| network.contains(&ip))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_proxies_are_believed() {
        let proxies = Proxies(vec!["10.0.0.0/24".parse().unwrap()]);
        for (peer, forwarded, source) in [
            ("192.0.2.1", "192.0.2.2", Some("192.0.2.1")),
            ("10.0.1.1", "192.0.2.2", Some("10.0.1.1")),
            ("10.0.0.1", "192.0.2.2", Some("192.0.2.2")),
            ("127.0.0.1", "192.0.2.9, 192.0.2.2", Some("192.0.2.2")),
            ("::1", "假的,192.0.2.2, 10.0.0.1", Some("192.0.2.2")),
            ("::ffff:10.0.0.1", "::ffff:192.0.2.2", Some("192.0.2.2")),
            ("2001:db8:0:1:2:3:4:5", "", Some("2001:db8:0:1::")),
            ("127.0.0.1", "192.0.2.9, unknown", None),
            ("127.0.0.1", "", None),
        ] {
            let mut headers = HeaderMap::new();
            let value = axum::http::HeaderValue::from_bytes(forwarded.as_bytes());
            headers.insert("x-forwarded-for", value.unwrap());
            let found = proxies.source(peer.parse().unwrap(), &headers);
            assert_eq!(found.map(|found| found.to_string()).as_deref(), source);
        }
    }
}
