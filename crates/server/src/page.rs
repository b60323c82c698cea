//! The files of the web game.

use std::path::{Path, PathBuf};

use axum::{
    Router,
    http::{HeaderValue, header},
};
use tower_http::{services::ServeDir, set_header::SetResponseHeaderLayer};

/// Where `cargo web --build` puts the game.
const USUAL_FOLDER: &str = "dist/web";

/// The folder to serve, if there is one. The error is a chosen folder that has no game.
pub fn folder(chosen: Option<PathBuf>) -> Result<Option<PathBuf>, PathBuf> {
    let has_page = |folder: &PathBuf| folder.join("index.html").is_file();
    match chosen {
        Some(folder) if !has_page(&folder) => Err(folder),
        _ => Ok(chosen.or(Some(USUAL_FOLDER.into()).filter(has_page))),
    }
}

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
