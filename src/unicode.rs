//! Other forms of characters. For the composed and decomposed ones the page asks its browser, which
//! already has the tables: they would be 60 KB of the file.

#[cfg(not(target_arch = "wasm32"))]
use unicode_normalization::UnicodeNormalization;

pub fn composed(text: &str) -> String {
    #[cfg(target_arch = "wasm32")]
    return js_sys::JsString::from(text).normalize("NFC").into();
    #[cfg(not(target_arch = "wasm32"))]
    text.nfc().collect()
}

pub fn decomposed(text: &str) -> String {
    #[cfg(target_arch = "wasm32")]
    return js_sys::JsString::from(text).normalize("NFD").into();
    #[cfg(not(target_arch = "wasm32"))]
    text.nfd().collect()
}

/// `7` as `₇`.
pub fn subscript(digit: char) -> Option<char> {
    char::from_u32('₀' as u32 + digit.to_digit(10)?)
}
