//! `gomoku-squeeze FILE…` writes a `.br` and a `.gz` beside each file that they make smaller.
//! It stands apart from xtask because it must be optimised, and xtask must build in seconds.

use std::{env, fs, io::Read, path::Path};

use anyhow::{Context, Result};

/// The strongest settings that every browser reads.
const BROTLI_QUALITY: u32 = 11;
const BROTLI_WINDOW_BITS: u32 = 24;

fn main() -> Result<()> {
    for file in env::args_os().skip(1) {
        squeeze(file.as_ref()).with_context(|| format!("compressing {}", file.display()))?;
    }
    Ok(())
}

fn squeeze(file: &Path) -> Result<()> {
    let plain = fs::read(file)?;
    let mut brotli =
        brotli::CompressorReader::new(&plain[..], 1 << 16, BROTLI_QUALITY, BROTLI_WINDOW_BITS);
    let mut gzip = flate2::read::GzEncoder::new(&plain[..], flate2::Compression::best());
    let encoders: [(_, &mut dyn Read); 2] = [("br", &mut brotli), ("gz", &mut gzip)];
    for (extension, encoder) in encoders {
        let mut packed = Vec::new();
        encoder.read_to_end(&mut packed)?;
        // Pictures are compressed already, and would gain next to nothing.
        if packed.len() < plain.len() - plain.len() / 20 {
            fs::write(file.with_added_extension(extension), packed)?;
        }
    }
    Ok(())
}
