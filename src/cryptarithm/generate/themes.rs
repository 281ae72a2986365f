//! Small lists of words to start from.

use crate::{language::Lang, text::themes as text};

pub struct Theme {
    #[cfg_attr(
        not(any(target_arch = "wasm32", test, fuzzing)),
        expect(dead_code, reason = "only the page names a theme")
    )]
    pub name: &'static str,
    /// With a space between each and the next.
    pub words: &'static str,
}

pub fn all(lang: Lang) -> [Theme; 6] {
    [
        Theme { name: text::animals(lang), words: text::animals_words(lang) },
        Theme { name: text::food(lang), words: text::food_words(lang) },
        Theme { name: text::school(lang), words: text::school_words(lang) },
        Theme { name: text::space(lang), words: text::space_words(lang) },
        Theme { name: text::nature(lang), words: text::nature_words(lang) },
        Theme { name: text::music(lang), words: text::music_words(lang) },
    ]
}
