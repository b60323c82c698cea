//! `gomoku-server` serves the web game.

mod options;
mod page;

use std::{
    io,
    net::{IpAddr, SocketAddr},
    path::PathBuf,
    process::ExitCode,
};

use text::{Describe, Lang, tr};
use tokio::{net::TcpListener, runtime};

use crate::options::Options;

enum Error {
    NoPage(PathBuf),
    Listening(SocketAddr, io::Error),
}

impl Describe for Error {
    fn describe(&self, lang: Lang) -> String {
        match self {
            Self::NoPage(web) => tr!(lang, "server-no-page", folder = web.to_string_lossy()),
            Self::Listening(address, cause) => tr!(
                lang,
                "server-cannot-listen",
                address = address.to_string(),
                cause = cause.to_string(),
            ),
        }
    }
}

fn main() -> ExitCode {
    let options = Options::from_command_line();
    match run(&options) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{}", error.describe(options.lang));
            ExitCode::FAILURE
        }
    }
}

fn run(options: &Options) -> Result<(), Error> {
    if !options.web.join("index.html").is_file() {
        return Err(Error::NoPage(options.web.clone()));
    }
    (runtime::Builder::new_current_thread().enable_all().build())
        .and_then(|runtime| runtime.block_on(serve(options)))
        .map_err(|cause| Error::Listening(options.listen, cause))
}

async fn serve(options: &Options) -> io::Result<()> {
    let listener = TcpListener::bind(options.listen).await?;
    let bound = listener.local_addr()?;
    let own = if_addrs::get_if_addrs().unwrap_or_default();
    for url in urls(bound, own.iter().map(if_addrs::Interface::ip)) {
        println!("{}", tr!(options.lang, "server-serving", url = url));
    }
    axum::serve(listener, page::router(&options.web)).await
}

/// Where browsers find a server: one that listens everywhere is at each of the machine's addresses.
fn urls(bound: SocketAddr, own: impl IntoIterator<Item = IpAddr>) -> Vec<String> {
    let mut hosts: Vec<_> = (own.into_iter())
        .filter(|host| bound.ip().is_unspecified() && host.is_ipv4() == bound.is_ipv4())
        .collect();
    if hosts.is_empty() {
        hosts.push(bound.ip());
    }
    let url = |host| format!("http://{}/", SocketAddr::new(host, bound.port()));
    hosts.into_iter().map(url).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_local_network_is_named_only_when_it_is_served() {
        let own = ["127.0.0.1", "192.0.2.7", "::1"].map(|host| host.parse().unwrap());
        let urls = |bound: &str| super::urls(bound.parse().unwrap(), own);
        assert_eq!(urls("127.0.0.1:80"), ["http://127.0.0.1:80/"]);
        assert_eq!(
            urls("0.0.0.0:80"),
            ["http://127.0.0.1:80/", "http://192.0.2.7:80/"]
        );
    }
}
