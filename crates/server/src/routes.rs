//! The server's URLs, and who is let in to a socket.

use std::{net::IpAddr, path::Path, sync::Arc};

use axum::{
    Extension, Router,
    extract::{self, State, WebSocketUpgrade, ws::rejection::WebSocketUpgradeRejection},
    http::{HeaderMap, HeaderValue, StatusCode, header},
    response::{IntoResponse, Response},
    routing::get,
};
use net::{Code, LinkError, protocol::MAX_TO_ROOM_BYTES};
use serde_json::json;
use text::Describe;
use tower_http::set_header::SetResponseHeaderLayer;

use crate::{page, places::Place, server::Server, socket};

/// Nearly every message fits, and each socket has one.
const READ_BUFFER_BYTES: usize = 512;

pub fn router(server: Arc<Server>, web: Option<&Path>) -> Router {
    let always =
        |name, value| SetResponseHeaderLayer::overriding(name, HeaderValue::from_static(value));
    let router = Router::new()
        .route("/health", get(health))
        .route("/rooms/{name}", get(enter).layer(Extension(room as Finder)))
        .route("/pair/{name}", get(enter).layer(Extension(lobby as Finder)))
        // A browser hides why a socket was refused, so a page asks again with a plain request.
        .route_layer(always(header::ACCESS_CONTROL_ALLOW_ORIGIN, "*"))
        .route_layer(always(header::CACHE_CONTROL, "no-store"))
        .with_state(server);
    match web {
        Some(folder) => router.fallback_service(page::router(folder)),
        None => router,
    }
}

/// Finds the place that the last part of a URL names.
type Finder = fn(String) -> Option<Place>;

fn room(name: String) -> Option<Place> {
    // A proxy would send another spelling of the code to another server.
    let is_as_written = |code: &Code| code.to_string() == name;
    name.parse().ok().filter(is_as_written).map(Place::Room)
}

fn lobby(key: String) -> Option<Place> {
    Some(Place::Lobby(key))
}

async fn health(State(server): State<Arc<Server>>) -> Response {
    let (code, status) = if server.store.is_healthy().await {
        (StatusCode::OK, "ok")
    } else {
        (StatusCode::SERVICE_UNAVAILABLE, "storage-failing")
    };
    let body = json!({
        "status": status,
        "protocol": net::protocol::VERSION,
        "connections": server.sockets.held(),
        "open": server.places.count(),
        "rooms": server.store.rooms(),
    });
    let kind = [(header::CONTENT_TYPE, "application/json")];
    (code, kind, body.to_string()).into_response()
}

async fn enter(
    State(server): State<Arc<Server>>,
    Extension(peer): Extension<IpAddr>,
    Extension(find): Extension<Finder>,
    extract::Path(name): extract::Path<String>,
    headers: HeaderMap,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Response {
    let Some(place) = find(name) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let source = server.proxies.source(peer, &headers);
    let refuse = |status: StatusCode, error: LinkError, reason: &str| {
        server.log_refusal(source, reason);
        (status, error.describe(server.lang)).into_response()
    };
    if !server.origins.accept(&headers) {
        let [origin, host] = [header::ORIGIN, header::HOST].map(|name| {
            let value = headers.get(name).and_then(|value| value.to_str().ok());
            format!("{:.200}", value.unwrap_or_default())
        });
        let reason = format!("{origin} is not {host}, nor in --public-url or --allow-origin");
        return refuse(StatusCode::FORBIDDEN, LinkError::Forbidden, &reason);
    }
    if !server.new_sockets.take(source) {
        let reason = "sockets opened too fast";
        return refuse(StatusCode::TOO_MANY_REQUESTS, LinkError::Busy, reason);
    }
    let Some(permit) = server.sockets.take(source) else {
        let reason = "too many sockets";
        return refuse(StatusCode::SERVICE_UNAVAILABLE, LinkError::Busy, reason);
    };
    let Ok(upgrade) = upgrade else {
        return StatusCode::UPGRADE_REQUIRED.into_response();
    };
    let arrival = socket::Arrival {
        place,
        source,
        invite_address: server.reach.for_invites(source, &headers),
        _permit: permit,
    };
    (upgrade.read_buffer_size(READ_BUFFER_BYTES))
        .max_frame_size(MAX_TO_ROOM_BYTES)
        .max_message_size(MAX_TO_ROOM_BYTES)
        .on_upgrade(|stream| socket::serve(stream, arrival, server))
}
