//! Taking connections, and speaking HTTP on them.

use std::{
    io,
    net::{IpAddr, SocketAddr},
    pin::pin,
    sync::Arc,
};

use axum::{Extension, Router, http::HeaderMap, serve::Listener};
use hyper::server::conn::http1;
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{
    net::{TcpListener, TcpSocket, TcpStream},
    select, time,
};
use tower_layer::Layer;

use crate::{
    limits::{DOWNLOAD, HANDSHAKE, REQUEST_HEAD_BYTES},
    server::Server,
};

/// After a restart everyone comes back at once.
const WAITING_CONNECTIONS: u32 = 4096;

pub fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = match address {
        SocketAddr::V4(_) => TcpSocket::new_v4()?,
        SocketAddr::V6(_) => TcpSocket::new_v6()?,
    };
    // It lets a restarted server have its port back; on Windows, it would let any program take it.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(WAITING_CONNECTIONS)
}

/// Serves for ever. Requests carry their peer's [`IpAddr`] as an extension.
pub async fn serve(mut listener: TcpListener, router: Router, server: &Arc<Server>) {
    loop {
        let (stream, peer) = Listener::accept(&mut listener).await;
        let source = server.proxies.source(peer.ip(), &HeaderMap::new());
        let Some(permit) = server.http.take(source) else {
            server.log_refusal(source, "too many HTTP connections");
            continue;
        };
        let talk = converse(stream, peer.ip(), router.clone(), server.clone());
        tokio::spawn(async move {
            let _permit = permit;
            let _ = time::timeout(DOWNLOAD, talk).await;
        });
    }
}

/// Ends when the connection closes or becomes a WebSocket.
async fn converse(stream: TcpStream, peer: IpAddr, router: Router, server: Arc<Server>) {
    let _ = stream.set_nodelay(true);
    let service = TowerToHyperService::new(Extension(peer).layer(router));
    let connection = (http1::Builder::new().timer(TokioTimer::new()))
        .header_read_timeout(HANDSHAKE)
        .max_buf_size(REQUEST_HEAD_BYTES)
        .serve_connection(TokioIo::new(stream), service);
    let mut connection = pin!(connection.with_upgrades());
    let mut stop = server.stop_signal();
    select! {
        _ = connection.as_mut() => return,
        () = stop.given() => connection.as_mut().graceful_shutdown(),
    }
    let _ = connection.await;
}
