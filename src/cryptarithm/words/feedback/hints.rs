//! A hint in its three degrees: where to look, which idea, the step.

use super::Feedback;
use crate::{
    cryptarithm::{
        notation::digit_glyph,
        play::{
            Places, flaws,
            hint::{Act, Advance, PassedOver, Writing},
            mistakes::Mistake,
            places_of,
        },
        puzzle::{Extreme, WordId},
        words::steps::{column_name, uncapitalised},
    },
    explanation::{Scene, Technique},
    outline::{self, Block, Detail},
    text::feedback as text,
};

pub struct WordedHint {
    pub degrees: [Vec<Block>; 3],
    pub lit: Places,
}

fn paragraph(text: impl Into<String>) -> Vec<Block> {
    vec![Block::Paragraph(text.into())]
}

fn idea(name: &str, why: &str) -> Vec<Block> {
    vec![Block::Heading(name.into()), Block::Paragraph(why.into())]
}

impl Feedback<'_> {
    pub fn mistake(&self, mistake: Mistake) -> WordedHint {
        let (lang, names) = (self.lang, &self.names);
        let (look, step, lit) = match mistake {
            Mistake::Digit(unknown, digit) => (
                text::a_digit_is_wrong(lang).into(),
                match self.attempt.written.len() {
                    _ if let Some(said) = self.not_the_best(&format!(
                        "`{} = {}`",
                        names[unknown],
                        digit_glyph(digit)
                    )) =>
                    {
                        said
                    }
                    1 => text::no_solution_has(lang, &names[unknown], digit_glyph(digit)),
                    _ => text::leads_nowhere(lang, &names[unknown], digit_glyph(digit)),
                },
                places_of(self.puzzle, &[unknown]),
            ),
            Mistake::Strike(unknown, digit) => (
                text::struck_too_much(lang, &names[unknown]),
                text::still_possible(lang, &names[unknown], digit_glyph(digit)),
                places_of(self.puzzle, &[unknown]),
            ),
            Mistake::Carry(note) => (
                text::a_carry_is_wrong(lang).into(),
                {
                    let column = self.column_name((note.result, note.place));
                    self.not_the_best(&text::this_carry(lang, &column))
                        .unwrap_or_else(|| text::carry_leads_nowhere(lang, note.value, &column))
                },
                vec![(note.result, note.place)],
            ),
        };
        let (why, lit) = match flaws::first(self.puzzle, self.attempt) {
            Some((flaw, lit)) if !matches!(mistake, Mistake::Strike(..)) => {
                (paragraph(self.flaw(&flaw)), lit)
            }
            _ => (Vec::new(), lit),
        };
        WordedHint { degrees: [paragraph(look), why, paragraph(step)], lit }
    }

    /// Under a `max` or a `min`, an entry may well belong to a solution that is not the best.
    fn not_the_best(&self, written: &str) -> Option<String> {
        let (extreme, asked) = self.puzzle.extreme.as_ref()?;
        let asked = self.letters().expression(asked);
        Some(text::not_the_best(self.lang, written, &asked, *extreme == Extreme::Max))
    }

    pub fn advance(&self, advance: &Advance, techniques: &[Technique]) -> WordedHint {
        let lang = self.lang;
        let (name, why, step): (_, _, fn(_, &str, char) -> String) = match &advance.act {
            Act::LastDigit => {
                (text::last_digit(lang), text::last_digit_idea(lang), text::last_digit_step)
            }
            Act::Choice => (text::choice(lang), text::choice_idea(lang), text::choice_step),
            Act::Search => (text::search(lang), text::search_idea(lang), text::search_step),
            _ => return self.reasoning(advance, techniques),
        };
        let (unknown, digit) = advance.writing.digits[0];
        let step = paragraph(step(lang, &self.names[unknown], digit_glyph(digit)));
        let look = paragraph(text::look_at(lang, &format!("`{}`", self.names[unknown])));
        let lit = places_of(self.puzzle, &[unknown]);
        WordedHint { degrees: [look, idea(name, why), step], lit }
    }

    fn reasoning(&self, advance: &Advance, techniques: &[Technique]) -> WordedHint {
        let (lang, last) = (self.lang, advance.steps.last());
        let found = Vec::from_iter(advance.writing.digits.iter().map(|it| it.0));
        let lit = match last.map(|it| &it.scene) {
            Some(Scene::Cryptarithm(scene)) if !scene.lit.is_empty() => scene.lit.clone(),
            _ => places_of(self.puzzle, &found),
        };
        let is_new_idea = !matches!(advance.act, Act::Conclude | Act::Answer);
        let technique = techniques.iter().find(|it| last.is_some_and(|last| last.rule == it.rule));
        let idea = technique.filter(|_| is_new_idea).map(|it| idea(&it.name, &it.why));
        // The point comes before the cases that it rests on, which may not all fit on the screen.
        let untold =
            advance.passed_over.as_ref().filter(|it| it.ranks.len() == it.split.cases.len());
        let mut steps = untold.map_or(Vec::new(), |it| paragraph(&it.split.text));
        for step in advance.steps {
            steps.extend(paragraph(&step.text));
            if matches!(advance.act, Act::Step | Act::Close { .. }) {
                steps.extend(outline::trials(&step.trials, lang));
                steps.extend(step.table.as_ref().map(outline::table));
            }
        }
        steps.extend(match &advance.act {
            Act::Suppose { case, .. } => {
                paragraph(text::try_case(lang, &uncapitalised(&case.text)))
            }
            Act::Close { fails: true } if last.is_none() => paragraph(text::no_case_works(lang)),
            Act::Close { .. } if last.is_none() => paragraph(text::case_is_over(lang)),
            _ => Vec::new(),
        });
        steps.extend(advance.passed_over.iter().flat_map(|it| self.in_short(it)));
        let look = paragraph(self.where_to_look(advance, &lit));
        WordedHint { degrees: [look, idea.unwrap_or_default(), steps], lit }
    }

    /// No case is said to fail unless the player has seen it fail, or sees its row.
    fn in_short(&self, PassedOver { split, ranks }: &PassedOver) -> Vec<Block> {
        let mut blocks = paragraph(text::cases_summed_up(self.lang, ranks.len() as u64));
        blocks.push(match split.table.clone() {
            Some(mut table) => {
                // The rows of a case all start by supposing the same.
                let cases = table.rows.chunk_by(|a, b| a.supposed[0] == b.supposed[0]).enumerate();
                let kept = cases.filter(|it| ranks.contains(&it.0)).flat_map(|it| it.1);
                table.rows = kept.cloned().collect();
                outline::table(&table)
            }
            None => {
                outline::cases(ranks.iter().map(|&it| &split.cases[it]), Detail::Brief, self.lang)
            }
        });
        blocks
    }

    fn where_to_look(&self, advance: &Advance, lit: &Places) -> String {
        let (lang, Writing { digits, carries, struck }) = (self.lang, &advance.writing);
        let name = |unknown: usize| format!("`{}`", self.names[unknown]);
        let place = &self.place(lit);
        match (&advance.act, digits.first(), carries.last(), struck.first()) {
            (Act::Answer, Some(digit), ..) => text::find_then_answer(lang, &name(digit.0)),
            (Act::Answer, ..) => text::time_to_answer(lang).into(),
            (Act::Suppose { .. }, ..) if advance.steps.is_empty() => text::next_case(lang).into(),
            (Act::Suppose { .. }, ..) => text::look_for_cases(lang, place),
            (Act::Close { .. }, ..) => text::look_at_the_case(lang, place),
            (Act::Conclude, Some(digit), ..) => text::what_is_left(lang, &name(digit.0)),
            (_, Some(digit), ..) => text::look_to_find(lang, place, &name(digit.0)),
            (_, _, Some(carry), _) => {
                let column = self.column_name((carry.result, carry.place));
                text::look_to_find(lang, place, &text::the_carry_into(lang, &column))
            }
            (.., Some(narrowed)) => text::look_to_narrow(lang, place, &name(narrowed.0)),
            _ => text::look_to_learn(lang, place),
        }
    }

    fn place(&self, lit: &Places) -> String {
        let is_one_column = matches!(&self.puzzle.breakdown().operations[..], [only] if only.written_under.is_some())
            && lit.iter().all(|place| place.1 == lit[0].1);
        match lit.first() {
            Some(&first) if is_one_column => self.column_name(first),
            Some(_) => text::what_is_highlighted(self.lang).into(),
            None => text::the_whole_puzzle(self.lang).into(),
        }
    }

    fn column_name(&self, (word, place): (WordId, usize)) -> String {
        column_name(place, self.puzzle.words[word].decimals, self.puzzle.base, self.lang)
    }
}
