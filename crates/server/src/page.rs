//! The files of the web game.

use std::path::Path;

use axum::{
    Router,
    http::{HeaderValue, header},
};
use tower_http::{services::ServeDir, set_header::SetResponseHeaderLayer};

pub fn router(folder: &Path) -> Router {
    let files = ServeDir::new(folder)
        .precompressed_br()
        .precompressed_gzip();
    let always =
        |name, value| SetResponseHeaderLayer::overriding(name, HeaderValue::from_static(value));
    Router::new()
        .fallback_service(files)
        // Names stay the same from build to build, and an old script cannot run a new WASM.
        .layer(always(header::CACHE_CONTROL, "no-cache"))
        .layer(always(header::VARY, "accept-encoding"))
        .layer(always(header::X_CONTENT_TYPE_OPTIONS, "nosniff"))
}
