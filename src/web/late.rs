//! The code that the first answer does not need comes last in the page's file.
//!
//! The build moves there whatever only the functions marked `#[wasm_split(rest)]` reach. That mark
//! also makes them `async`, and [`run`] calls them.

use std::cell::Cell;

use crate::paused::finish;

thread_local! {
    static HAS_ARRIVED: Cell<bool> = const { Cell::new(cfg!(not(target_arch = "wasm32"))) };
}

pub fn has_arrived() -> bool {
    HAS_ARRIVED.get()
}

pub fn set_arrived(has_arrived: bool) {
    HAS_ARRIVED.set(has_arrived);
}

/// Does the work, or gives `None` while the end of the file is on its way.
pub fn run<T>(work: impl Future<Output = T>) -> Option<T> {
    has_arrived().then(|| finish(work))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::web::{app::Msg, harness::Harness};

    #[test]
    fn what_was_asked_of_late_code_is_done_once_it_arrives() {
        set_arrived(false);
        let mut sheet = Harness::open("mode=worksheet&sheet=1-key%1ETO%2BGO%3DOUT");
        let mut share = Harness::open("p=TO+GO=OUT");
        share.click("#share");
        assert!(sheet.texts("#key").is_empty() && share.texts("dialog").is_empty());
        set_arrived(true);
        sheet.send(Msg::Complete);
        share.send(Msg::Complete);
        assert!(sheet.text("#key").contains("one solution"), "{}", sheet.text("#key"));
        assert_eq!(share.texts("dialog").len(), 1);
    }
}
