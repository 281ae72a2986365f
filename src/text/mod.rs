//! Every sentence and label of the product, in every language. These files hold nothing else.
//!
//! A message is a function of the language and of its named arguments:
//!
//! ```text
//! undo { En: "Undo"; Fr: "Annuler"; }
//! found(count: u64, word: &str) {
//!     En: "{solutions} for {word}", solutions = En.counted(count, "solution", "solutions");
//!     Fr: "{solutions} pour {word}", solutions = Fr.counted(count, "solution", "solutions");
//! }
//! ```
//!
//! The compiler refuses a misspelt argument, and names each message that lacks a language.

/// Declares the messages of one file, and a test of their French spacing.
macro_rules! messages {
    ($($(#[$note:meta])* $name:ident $(($($parameters:tt)*))? { $($wordings:tt)* })*) => {
        $(messages!(@one $(#[$note])* $name $(($($parameters)*))? { $($wordings)* });)*

        #[test]
        fn french_marks_have_no_break_spaces() {
            $(messages!(@spacing $name $($wordings)*);)*
        }
    };
    (@one $(#[$note:meta])* $name:ident { $($lang:ident: $text:literal;)+ }) => {
        $(#[$note])*
        pub fn $name(lang: $crate::language::Lang) -> &'static str {
            match lang {
                $($crate::language::Lang::$lang => $text,)+
            }
        }
    };
    (@one $(#[$note:meta])* $name:ident ($($argument:ident: $kind:ty),+ $(,)?) {
        $($lang:ident: $text:literal $(, $part:ident = $value:expr)*;)+
    }) => {
        $(#[$note])*
        pub fn $name(lang: $crate::language::Lang, $($argument: $kind),+) -> String {
            match lang {
                $($crate::language::Lang::$lang => format!($text $(, $part = $value)*),)+
            }
        }
    };
    (@spacing $name:ident $($lang:ident: $text:literal $(, $part:ident = $value:expr)*;)+) => {
        $($crate::text::assert_spacing(stringify!($name), $crate::language::Lang::$lang, $text);)+
    };
}

#[cfg(any(target_arch = "wasm32", test, fuzzing))]
pub mod board;
#[cfg(not(target_arch = "wasm32"))]
pub mod command_line;
pub mod common;
pub mod computer;
#[cfg(any(target_arch = "wasm32", test, fuzzing))]
pub mod examples;
#[cfg(any(target_arch = "wasm32", test, fuzzing))]
pub mod exercises;
#[cfg(any(target_arch = "wasm32", test, fuzzing))]
pub mod feedback;
#[cfg(any(target_arch = "wasm32", test, fuzzing))]
pub mod learn;
#[cfg(any(target_arch = "wasm32", test, fuzzing))]
pub mod lessons;
#[cfg(any(target_arch = "wasm32", test, fuzzing))]
pub mod make;
pub mod making;
#[cfg(any(target_arch = "wasm32", test, fuzzing))]
pub mod marking;
#[cfg(any(target_arch = "wasm32", test, fuzzing))]
pub mod options;
#[cfg(any(target_arch = "wasm32", test, fuzzing))]
pub mod play;
#[cfg(any(target_arch = "wasm32", test, fuzzing))]
pub mod race;
pub mod reasoning;
pub mod refusals;
#[cfg(any(target_arch = "wasm32", test, fuzzing))]
pub mod series;
#[cfg(any(target_arch = "wasm32", test, fuzzing))]
pub mod share;
#[cfg(any(target_arch = "wasm32", test, fuzzing))]
pub mod shell;
pub mod solutions;
pub mod square;
#[cfg(any(target_arch = "wasm32", test, fuzzing))]
pub mod square_course;
pub mod square_lessons;
#[cfg(any(target_arch = "wasm32", test, fuzzing))]
pub mod square_page;
pub mod square_steps;
pub mod steps;
pub mod techniques;
pub mod terms;
pub mod themes;

/// French sets some marks off with a space, at which a line must not break.
#[cfg(test)]
fn assert_spacing(name: &str, lang: crate::language::Lang, text: &str) {
    let breakable = [" :", " ;", " ?", " !", " »", "« "].iter().find(|mark| text.contains(*mark));
    assert!(
        lang != crate::language::Lang::Fr || breakable.is_none(),
        "`{name}` needs a no-break space (U+00A0) in {breakable:?}"
    );
}
