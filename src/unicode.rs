//! Unicode's composed and decomposed forms. The page asks its browser, which already has the tables:
//! they would be 60 KB of the file.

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
