//! What people type.

/// The ASCII character that someone meant whose East Asian keyboard gave a wide one.
pub fn narrow(typed: char) -> char {
    match typed {
        '！'..='～' => char::from((typed as u32 - '！' as u32) as u8 + b'!'),
        '。' => '.',
        _ => typed,
    }
}

/// [`narrow`], and in lower case.
pub fn plain(typed: char) -> char {
    narrow(typed).to_ascii_lowercase()
}
