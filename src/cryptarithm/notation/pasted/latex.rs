//! LaTeX to plain text: arrays become lines, and commands the signs that they draw.

use crate::cryptarithm::notation::source::{Typed, run_length, starts_with, subscript};

/// Each command, then what it draws. One that is not listed stays, and is refused where it stands.
const COMMANDS: &str = "times×|cdot×|div÷|ast*|le≤|leq≤|leqslant≤|ge≥|geq≥|geqslant≥|ne≠|neq≠|lt<|gt>\
    |square□|Box□|blacksquare■|triangle△|bigtriangleup△|bigcirc◯|circ◯|star★|bigstar★|diamond◇\
    |heartsuit♡|diamondsuit♢|clubsuit♣|spadesuit♠|ldots..|dots..|quad |qquad |space |bmod%\
    |hline\n---\n|midrule\n---\n|cr\n|newline\n\
    |left|right|big|Big|displaystyle|text|textbf|textit|texttt|textrm|textsf|mathrm|mathbf|mathit\
    |mathtt|mathsf|mbox|rm|bf|tt|large|Large|overline|underline|boxed|fbox|toprule|bottomrule\
    |emph|it|em|sf|textsc|textnormal|boldsymbol|bm|centering|noindent|item\n|par\n|enspace |thinspace |cdots..|bullet•|Delta△|mid divides ";

/// What the end of an open brace does.
#[derive(Clone, Copy, PartialEq)]
enum Group {
    Plain,
    Bracket,
    Numerator,
    Denominator,
}

pub fn strip(text: &[Typed]) -> Vec<Typed> {
    let (mut kept, mut rest): (Vec<Typed>, _) = (Vec::new(), text);
    let (mut groups, mut next_group) = (Vec::new(), Group::Plain);
    let mut in_array = false;
    while let Some((&first, after)) = rest.split_first() {
        rest = after;
        let drawn = match first.symbol {
            '$' => "",
            '~' => " ",
            '\n' if in_array => " ",
            // A tab keeps the columns of an array.
            '&' if in_array => "\t",
            '{' => {
                groups.push(next_group);
                match std::mem::replace(&mut next_group, Group::Plain) {
                    Group::Plain => "",
                    Group::Numerator => "((",
                    Group::Bracket | Group::Denominator => "(",
                }
            }
            '}' => match groups.pop() {
                Some(Group::Numerator) => {
                    next_group = Group::Denominator;
                    ")/"
                }
                Some(Group::Denominator) => "))",
                Some(Group::Bracket) => ")",
                Some(Group::Plain) | None => "",
            },
            '^' if starts_with(rest, "{") => {
                next_group = Group::Bracket;
                "^"
            }
            '_' if rest
                .first()
                .is_some_and(|next| next.symbol == '{' || next.symbol.is_ascii_digit()) =>
            {
                let base =
                    take_argument(&mut rest).iter().filter(|typed| typed.symbol.is_ascii_digit());
                kept.extend(base.map(|&digit| subscript(digit)));
                ""
            }
            '\\' => command(&mut rest, &mut in_array, &mut next_group).unwrap_or("\\"),
            _ => {
                kept.push(first);
                ""
            }
        };
        kept.extend(drawn.chars().map(|symbol| Typed { symbol, ..first }));
    }
    kept
}

/// Takes what follows a backslash, and gives what it draws.
fn command(
    rest: &mut &[Typed],
    in_array: &mut bool,
    next_group: &mut Group,
) -> Option<&'static str> {
    let length = run_length(rest, &|symbol| symbol.is_ascii_alphabetic()).max(1);
    let name: String = rest.get(..length)?.iter().map(|typed| typed.symbol).collect();
    let mut after = &rest[length..];
    let is_empty_box =
        ["{}", "{ }", "{\\ ", "{~", "{\\,", "{\\;", "{\\quad", "{\\phantom", "{\\hspace"]
            .iter()
            .any(|start| starts_with(after, start));
    let drawn = match &name[..] {
        "\\" => {
            if starts_with(after, "[") {
                after = &after[(run_length(after, &|symbol| symbol != ']') + 1).min(after.len())..];
            }
            "\n"
        }
        "[" | "]" | "(" | ")" | "!" => "",
        "," | ";" | ":" | " " => " ",
        "_" => "_",
        "%" => "%",
        "*" => "*",
        "begin" | "end" => {
            let environment = take_argument(&mut after);
            *in_array = name == "begin";
            if *in_array
                && ["array", "tabular", "alignat"].iter().any(|kind| starts_with(environment, kind))
            {
                after = &after[run_length(after, &|symbol| symbol != '{')..];
                take_argument(&mut after);
            }
            "\n"
        }
        "boxed" | "fbox" | "underline" if is_empty_box => {
            take_argument(&mut after);
            "?"
        }
        "phantom" | "hphantom" | "hspace" | "color" | "cline" | "multicolumn" => {
            take_argument(&mut after);
            if name == "multicolumn" {
                take_argument(&mut after);
            }
            if name == "cline" { "\n---\n" } else { "" }
        }
        "sqrt" => {
            let is_cubic = starts_with(after, "[3]");
            after = &after[if is_cubic { 3 } else { 0 }..];
            *next_group = if starts_with(after, "{") { Group::Bracket } else { Group::Plain };
            if is_cubic { "∛" } else { "√" }
        }
        "frac" | "dfrac" | "tfrac" if starts_with(after, "{") => {
            *next_group = Group::Numerator;
            ""
        }
        _ => {
            let mut drawings =
                COMMANDS.split('|').filter_map(|entry| entry.strip_prefix(&name[..]));
            drawings.find(|drawn| !drawn.starts_with(|next: char| next.is_ascii_alphabetic()))?
        }
    };
    *rest = after;
    Some(drawn)
}

/// Takes a group in braces, or else one character.
fn take_argument<'a>(rest: &mut &'a [Typed]) -> &'a [Typed] {
    let mut depth = 0;
    let end = rest.iter().position(|typed| {
        depth += i32::from(typed.symbol == '{') - i32::from(typed.symbol == '}');
        depth <= 0
    });
    let (argument, after) = rest.split_at(end.map_or(rest.len(), |end| end + 1));
    *rest = after;
    if let [_, inside @ .., _] = argument { inside } else { argument }
}
