//! Runs the example of each pattern, and holds that every word of it counts.
//!
//! An example is a clause, then `→` and what it adds to a puzzle. That puzzle is `AB+CD=EF`, unless
//! the example starts with the name of one of the other `SETTINGS`. A wording with two meanings is
//! `ASKED`.

use std::collections::BTreeSet;

use super::{
    Chart, Table, Term, Word,
    table::{Node, SOURCES, entries},
};
use crate::{
    cryptarithm::notation::{self, source, tokens::tokens},
    language::Lang,
    random::Random,
    reader::{
        self, Problem, Puzzle,
        sentence::{self, Belonging, pieces::pieces},
    },
    square::notation::print,
    text::refusals::may_letters_be_equal,
};

const SETTINGS: [(&str, &str); 14] = [
    ("solved: ", "Magic square\n8 * *\n* 5 *\n4 * *\n"),
    ("introduced: ", "AB×9=CAB. AB is a two-digit number.\n"),
    ("options: ", "AB+CD=EF.\n(A) 1 (B) 2 (C) 3\n"),
    ("givens: ", "Magic square\n* * 9\n* 6 *\n3 * *\n"),
    ("blanks: ", "??+?=??\n"),
    ("one-blank: ", "4?+13=57\n"),
    ("product: ", "AB×C=DE\n"),
    ("difference: ", "AB-C=DE\n"),
    ("quotient: ", "AB/C=D\n"),
    ("number: ", "3A5B even\n"),
    ("square: ", "Magic square\na * *\n* * *\n* * b\n"),
    ("option: ", "AB+CD=EF. Find A.\n(A) 11 (B) 12 (C) 13 (D) "),
    ("alone: ", ""),
    ("", "AB+CD=EF.\n"),
];

struct Example {
    name: &'static str,
    /// The whole entry of its pattern.
    entry: &'static str,
    lang: Lang,
    setting: &'static str,
    clause: &'static str,
    expected: &'static str,
}

fn examples() -> Vec<Example> {
    let of_entry = |lang: Lang, entry: &'static str| {
        let name = entry.split(' ').next().filter(|name| name.contains('/'))?;
        let (_, example) =
            entry.split_once("\n    > ").unwrap_or_else(|| panic!("{name} has no example"));
        let (clause, expected) = example.split_once(" →").expect(name);
        let (clause, setting) = SETTINGS
            .iter()
            .find_map(|(tag, setting)| Some((clause.strip_prefix(tag)?, *setting)))?;
        Some(Example { name, entry, lang, setting, clause, expected: expected.trim() })
    };
    SOURCES
        .iter()
        .flat_map(|&(lang, source)| entries(source).filter_map(move |it| of_entry(lang, it)))
        .collect()
}

/// What a clause adds to the statements of its setting. Nothing if it is asked about.
fn reading(setting: &str, clause: &str) -> Option<String> {
    let statements = |text: &str| {
        let problem = match reader::read(text, Lang::En) {
            // That question is about the setting.
            Problem { puzzle: Err(asked), .. }
                if asked.message == may_letters_be_equal(Lang::En) =>
            {
                reader::read(&asked.readings[1], Lang::En)
            }
            problem => problem,
        };
        let written = match problem.puzzle {
            Ok(Puzzle::Cryptarithm(puzzle)) => notation::write(&puzzle),
            Ok(Puzzle::Square(square)) => print(&square, false),
            Err(refusal) => Some(refusal.kind).filter(|kind| kind == "bad-base")?,
        };
        let wanted = problem.wanted.map(|(wanted, _)| format!("{wanted:?}"));
        let option =
            problem.choices.and_then(|mut choices| choices.options.pop()).map(|it| match it.says {
                reader::choices::Says::Values(values) => {
                    values.iter().map(|it| it.exact()).collect::<Vec<_>>().join(" or ")
                }
                says => format!("{says:?}"),
            });
        Some(written.split("; ").map(String::from).chain(wanted).chain(option).collect::<Vec<_>>())
    };
    let (before, mut added) =
        (statements(setting).unwrap_or_default(), statements(&format!("{setting}{clause}"))?);
    added.retain(|statement| !before.contains(statement));
    Some(if added.is_empty() { "nothing".into() } else { added.join("; ") })
}

fn words(clause: &str) -> Vec<Word> {
    let sentences = pieces(&tokens(&source::characters(clause).unwrap()))[0].sentences();
    let belonging = |run: &[notation::tokens::Token]| {
        let is_formula = run.iter().all(|it| !it.is_wordy())
            && run.iter().any(|it| it.text().contains(char::is_alphabetic));
        if is_formula { Belonging::Operand } else { Belonging::Foreign }
    };
    sentence::words(&sentences[0].tokens, &belonging)
}

/// All that the patterns of a table make of any stretch of some words.
fn matches(table: &Table, words: &[Word]) -> Vec<(usize, usize, Term)> {
    let (mut chart, mut found) = (Chart::new(table, words), Vec::new());
    for kind in table.kinds.keys() {
        for start in 0..words.len() {
            found.extend(
                chart.kind(kind, start).iter().map(|(end, term)| (start, *end, term.clone())),
            );
        }
    }
    found
}

fn source(lang: Lang) -> &'static str {
    SOURCES[lang as usize].1
}

fn assert_none(faults: Vec<String>) {
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults.join("\n"));
}

#[test]
fn each_example_is_read_as_it_says() {
    let fault = |it: Example| {
        let found = reading(it.setting, it.clause);
        (found.as_deref().unwrap_or("ASKED") != it.expected).then(|| {
            format!("{:?} {} {} → {}", it.lang, it.name, it.clause, found.unwrap_or("ASKED".into()))
        })
    };
    assert_none(examples().into_iter().filter_map(fault).collect());
}

#[test]
fn each_example_has_the_words_of_its_own_pattern() {
    let fault = |it: Example| {
        // Under another kind, the pattern is the only one, and still uses all the others.
        let probe = format!("probe/{}", it.entry.split_once('/').unwrap().1).leak();
        let table = Table::load(it.lang, entries(source(it.lang)).chain([&*probe]));
        let words = words(it.clause);
        let mut chart = Chart::new(&table, &words);
        (0..words.len())
            .all(|start| chart.kind("probe", start).is_empty())
            .then(|| format!("{:?} {}", it.lang, it.name))
    };
    assert_none(examples().into_iter().filter_map(fault).collect());
}

#[test]
fn each_name_is_given_once_and_each_class_and_kind_exists() {
    fn named(node: &Node, names: &mut BTreeSet<&'static str>) {
        match node {
            Node::Class(name) | Node::Capture(_, name) => _ = names.insert(name),
            Node::Sequence(parts) | Node::Either(parts) => {
                parts.iter().for_each(|it| named(it, names))
            }
            Node::Optional(part) | Node::Repeated(part) => named(part, names),
            Node::Words(_) => {}
        }
    }
    for (table, (_, source)) in super::TABLES.iter().zip(SOURCES) {
        let given: Vec<_> = entries(source).filter_map(|entry| entry.split(' ').next()).collect();
        assert_eq!(given.iter().collect::<BTreeSet<_>>().len(), given.len());
        let mut names = BTreeSet::new();
        let patterns = table.kinds.values().flatten().map(|pattern| &pattern.words);
        table.classes.values().chain(patterns).for_each(|node| named(node, &mut names));
        names.retain(|name| !table.classes.contains_key(name) && !table.kinds.contains_key(name));
        let terminals = "blank calculation dimensions expression fraction it label letter number numbered nouns operand plural story year";
        assert_none(
            names
                .into_iter()
                .filter(|name| !terminals.split(' ').any(|it| it == *name))
                .map(String::from)
                .collect(),
        );
    }
}

/// The words of a clause, without its full stop or its question mark.
fn split(clause: &str) -> (Vec<&str>, &str) {
    let body = if clause.ends_with("= ?") {
        clause
    } else {
        clause.trim_end_matches(['.', '?', '!', ' '])
    };
    (body.split(' ').collect(), &clause[body.len()..])
}

/// "Only" and "but" may leave a clause saying the same, as in "use only the digits 1 to 7". The
/// snapshot lists each such place, other than between two clauses.
#[test]
fn a_word_that_is_put_in_changes_the_reading_or_is_asked_about() {
    let (mut faults, mut idle) = (Vec::new(), String::new());
    // What is to be proved is set aside whatever it says.
    for it in examples().into_iter().filter(|it| !it.name.starts_with("claim/")) {
        let (words, end) = split(it.clause);
        let (soft, hard) = match it.lang {
            Lang::En => (["only ", "but "], ["not ", "at least ", "thirteen ", "14 ", "< ", "−"]),
            Lang::Fr => {
                (["seulement ", "mais "], ["pas ", "au moins ", "treize ", "14 ", "≠ ", "−"])
            }
        };
        for place in 0..=words.len() {
            let is_between = place == 0 || place == words.len() || words[place - 1].ends_with(',');
            let is_figure = words
                .get(place)
                .is_some_and(|it| it.starts_with(|first| ('1'..='9').contains(&first)));
            for added in soft.into_iter().take(if is_between { 1 } else { 2 }).chain(hard) {
                let changed =
                    format!("{} {added}{}", words[..place].join(" "), words[place..].join(" "));
                let changed = format!("{}{end}", changed.trim());
                // Before a word, a minus is a dash.
                if added == "−" && !is_figure
                    || reading(it.setting, &changed).as_deref() != Some(it.expected)
                {
                } else if soft.contains(&added) {
                    idle += &format!("{changed}\n");
                } else {
                    faults.push(format!("{} {changed}", it.name));
                }
            }
        }
    }
    assert_none(faults);
    insta::assert_snapshot!(idle);
}

/// Lets the word `zz` stand for whatever a pattern marks as optional.
fn with_stand_in(node: &mut Node) {
    match node {
        Node::Sequence(parts) | Node::Either(parts) => parts.iter_mut().for_each(with_stand_in),
        Node::Optional(part) | Node::Repeated(part) => {
            with_stand_in(part);
            **part = Node::Either(vec![
                (**part).clone(),
                Node::Words(["ZZ".into()].into_iter().collect()),
            ]);
        }
        _ => {}
    }
}

#[test]
fn a_word_that_is_taken_out_changes_the_reading_unless_it_is_optional() {
    let tables = SOURCES.map(|(lang, source)| {
        let mut table = Table::load(lang, entries(source));
        let patterns = table.kinds.values_mut().flatten().map(|pattern| &mut pattern.words);
        table.classes.values_mut().chain(patterns).for_each(with_stand_in);
        table
    });
    let mut faults = Vec::new();
    // What is set aside stays so, as a story, with a word less.
    for it in examples().into_iter().filter(|it| it.expected != "nothing") {
        let (typed, end) = split(it.clause);
        for place in 0..typed.len() {
            let with = |stand_in: &[&str]| {
                [&typed[..place], stand_in, &typed[place + 1..]].concat().join(" ") + end
            };
            if reading(it.setting, &with(&[])).as_deref() != Some(it.expected) {
                continue;
            }
            let words = words(&with(&["zz"]));
            let at = words.iter().position(|word| word.key == "ZZ").unwrap_or(usize::MAX);
            if !matches(&tables[it.lang as usize], &words)
                .iter()
                .any(|(start, end, _)| (*start..*end).contains(&at) && end - start > 1)
            {
                faults.push(format!("{} {}", it.name, with(&["zz"])));
            }
        }
    }
    assert_none(faults);
}

/// Many letters are words too: a, I, y, l’, Q.
#[test]
fn an_example_reads_the_same_in_any_letters_or_is_asked_about() {
    let (mut random, mut faults) = (Random::new(20), Vec::new());
    for example in examples().iter().filter(|it| it.setting == "AB+CD=EF.\n") {
        for alphabet in ["AIOYXLDNSQPJUCM", "aioyldnsqpjucm"].repeat(3) {
            let mut letters: Vec<char> = alphabet.chars().collect();
            random.shuffle(&mut letters);
            let renamed = |text: &str| -> String {
                let rename = |piece: &str| match piece
                    .chars()
                    .any(|it| it.is_alphabetic() && !('A'..='F').contains(&it))
                {
                    true => piece.to_owned(),
                    false => piece
                        .chars()
                        .map(|it| "ABCDEF".find(it).map_or(it, |at| letters[at]))
                        .collect(),
                };
                text.split_inclusive(|mark: char| !mark.is_alphabetic()).map(rename).collect()
            };
            let (setting, clause) = (renamed(example.setting), renamed(example.clause));
            let is_other =
                |read: &String| read.to_lowercase() != renamed(example.expected).to_lowercase();
            let misread = reading(&setting, &clause).filter(is_other);
            faults.extend(misread.map(|read| format!("{setting}{clause} → {read}")));
        }
    }
    assert_none(faults);
}
