//! The files of the web game.

use std::{
    env,
    path::{Path, PathBuf},
};

use axum::{
    Router,
    http::{HeaderValue, StatusCode, Uri, header},
    middleware::map_response,
    response::Response,
};
use tower_http::{services::ServeDir, set_header::SetResponseHeaderLayer};

/// Where the server's archive has the game, beside the program.
const ARCHIVE_FOLDER: &str = "web";
/// Where `cargo web --build` puts it.
const CHECKOUT_FOLDER: &str = "dist/web";
/// How the paths start of the files that never change, since their folder is named after them.
const BUILD_PATHS: &str = "/build-";

/// The folder to serve, if there is one. The error is a chosen folder that has no game.
pub fn folder(chosen: Option<PathBuf>) -> Result<Option<PathBuf>, PathBuf> {
    let has_page = |folder: &PathBuf| folder.join("index.html").is_file();
    let beside = env::current_exe().map(|program| program.with_file_name(ARCHIVE_FOLDER));
    let mut usual = beside.into_iter().chain([CHECKOUT_FOLDER.into()]);
    match chosen {
        Some(folder) if !has_page(&folder) => Err(folder),
        _ => Ok(chosen.or_else(|| usual.find(has_page))),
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
        .layer(map_response(say_how_long_to_keep))
        .layer(always(header::VARY, "accept-encoding"))
        .layer(always(header::X_CONTENT_TYPE_OPTIONS, "nosniff"))
}

async fn say_how_long_to_keep(uri: Uri, mut response: Response) -> Response {
    let is_found = [StatusCode::OK, StatusCode::NOT_MODIFIED].contains(&response.status());
    let rule = if is_found && uri.path().starts_with(BUILD_PATHS) {
        "max-age=31536000, immutable"
    } else {
        "no-cache"
    };
    (response.headers_mut()).insert(header::CACHE_CONTROL, HeaderValue::from_static(rule));
    response
}
