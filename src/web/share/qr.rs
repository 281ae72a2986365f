//! A link as a QR code.

use qrcodegen::{QrCode, QrCodeEcc};

use crate::web::node::{Node, el};

/// The blank border that scanners need, in modules.
const QUIET_ZONE: usize = 4;

/// Nothing when the link is too long for any QR code.
pub fn view(link: &str) -> Option<Node> {
    let code = QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low).ok()?;
    let size = code.size() as usize;
    let mut path = String::new();
    for y in 0..size {
        for x in (0..size).filter(|&x| code.get_module(x as i32, y as i32)) {
            path += &format!("M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE);
        }
    }
    let side = size + 2 * QUIET_ZONE;
    let drawing = el("svg.qr").attr("viewBox", &format!("0 0 {side} {side}"));
    Some(drawing.attr("role", "img").label(link).child(el("path").attr("d", &path)))
}
