fn main() {
    // `include_dir!` does not tell Cargo when a sprite is added.
    println!("cargo::rerun-if-changed=assets/sprites");
}
