fn main() {
    // `include_dir!` does not tell Cargo when a sprite is added.
    println!("cargo::rerun-if-changed=assets/sprites");
    #[cfg(windows)]
    embed_icon();
}

/// Windows takes a program's icon from its file. A build script's `cfg` is the builder's system.
#[cfg(windows)]
fn embed_icon() {
    const ICON: &str = "assets/icons/gomoku.ico";
    if std::env::var_os("CARGO_CFG_WINDOWS").is_some() {
        println!("cargo::rerun-if-changed={ICON}");
        let mut resource = winresource::WindowsResource::new();
        resource.set_icon(ICON).set("FileDescription", "Gomoku");
        resource.compile().expect("the Windows SDK has rc.exe");
    }
}
