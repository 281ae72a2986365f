//! Examples to start from. Tests hold each grade to the one that the reasoning gives.

use super::{
    app,
    node::{Node, button, el},
    page::{Component, News, Page, Tab},
};
use crate::{explanation::Grade, language::Lang};

const GRADES: [Grade; 4] = [Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert];

/// For each grade, a puzzle a line.
const ENGLISH: [&str; 4] = [
    "TO + GO = OUT\nEAT + THAT = APPLE\nI + BB = ILL",
    "BASE + BALL = GAMES\nSEND + MORE = MONEY\nFORTY + TEN + TEN = SIXTY",
    "TWO + TWO = FOUR\nCROSS + ROADS = DANGER\nDONALD + GERALD = ROBERT",
    "EARTH + AIR + FIRE + WATER = NATURE",
];
const FRENCH: [&str; 4] = [
    "COCA + COLA = OASIS\nUN + UN + NEUF = ONZE",
    "OUI + OUI = NON\nÉTÉ + LE = TÔT\nCINQ + CINQ + VINGT = TRENTE",
    "HOMME + FEMME = PARITÉ\nZÉRO + NEUF + NEUF + DOUZE = TRENTE",
    "AMOUR + HAINE = NÉANT",
];

/// The English name, the French name, and the puzzle in each language.
type Kind = [&'static str; 4];

const CRYPTARITHMS: [Kind; 8] = [
    ["Subtraction", "Soustraction", "COUNT − COIN = SNUB", "ONZE − NEUF = UN + UN"],
    ["Product", "Produit", "ABCD × 4 = DCBA", ""],
    ["Missing digits", "Opération à trous", "4?7 + ?8? = 1?23", ""],
    [
        "Long multiplication",
        "Multiplication posée",
        "ABC × DEC = AFAGCH; rows FGH, IAC, ACAE",
        "ABC × DEC = AFAGCH; lignes FGH, IAC, ACAE",
    ],
    [
        "Long division",
        "Division posée",
        "LACKING / COOK = KID; rows LONGD, OKALN, OOADN, LGABG, LGCKK, LDA",
        "LACKING / COOK = KID; lignes LONGD, OKALN, OOADN, LGABG, LGCKK, LDA",
    ],
    [
        "A question",
        "Une question",
        "TWO + TWO = FOUR; T = 7; O even; find W",
        "TWO + TWO = FOUR; T = 7; O pair; trouver W",
    ],
    ["Shapes", "Symboles", "🍎🍐 + 🍐 = 🍐🍎", ""],
    ["Another base", "Une autre base", "TO + GO = OUT; base 6", ""],
];

const SQUARES: [Kind; 9] = [
    ["Three numbers", "Trois nombres", "magic 15 * 35 | 50 * * | 25 * *", ""],
    ["One cell to find", "Une case à trouver", "magic * * 7 | 13 * * | * ? *", ""],
    ["Negative numbers", "Nombres relatifs", "magic -3 * * | * -1 * | * -6 1", ""],
    ["Fractions", "Fractions", "magic 2/3 * * | * 5/12 * | 1/3 * *", ""],
    [
        "Decimals",
        "Décimaux",
        "magic 0.8 * 0.6 | * 0.5 * | * * *",
        "magic 0,8 * 0,6 | * 0,5 * | * * *",
    ],
    ["Letters", "Calcul littéral", "magic x+3 * x+1 | * x * | * * *", ""],
    [
        "From 1 to 9",
        "De 1 à 9",
        "magic * * * | * * * | * * *; numbers 1..9",
        "magic * * * | * * * | * * *; nombres 1..9",
    ],
    ["Dürer’s 4 × 4", "Le 4 × 4 de Dürer", "magic 16 3 2 13 | 5 * * 8 | 9 * 7 * | * 15 14 *", ""],
    [
        "Products",
        "Produits",
        "magic 2 * 12 | * 6 * | * * *; product",
        "magic 2 * 12 | * 6 * | * * *; produit",
    ],
];

/// What a tab opens with.
pub fn first(tab: Tab, lang: Lang) -> &'static str {
    match tab {
        Tab::Cryptarithm => lang.pick("SEND + MORE = MONEY", "UN + UN + NEUF = ONZE"),
        Tab::Square => lang.pick("magic * * * | * * * | * * *", "magique * * * | * * * | * * *"),
    }
}

#[derive(Default)]
pub struct Gallery {
    is_open: bool,
}

pub enum Msg {
    Toggle,
}

impl Component for Gallery {
    type Msg = Msg;

    fn update(&mut self, Msg::Toggle: Msg, _page: &mut Page) {
        self.is_open ^= true;
    }

    fn hear(&mut self, news: News, page: &mut Page) {
        // The example that had the focus goes away with the gallery.
        if news == News::Mode && std::mem::take(&mut self.is_open) {
            page.focus("examples");
        }
    }

    fn view(&self, page: &Page) -> Node {
        let few = match page.tab {
            Tab::Cryptarithm => {
                graded(page.lang)[..3].iter().filter_map(|level| puzzles(level).next()).collect()
            }
            Tab::Square => kinds(&SQUARES[..3], page),
        };
        let more = button("button#examples.quiet", page.say("Examples", "Exemples"), Msg::Toggle);
        el("div.examples")
            .child(more.state("aria-expanded", self.is_open))
            .child(el("div.few").children(few))
            .maybe(self.is_open.then(|| all(page)))
    }
}

fn graded(lang: Lang) -> &'static [&'static str; 4] {
    lang.pick(&ENGLISH, &FRENCH)
}

fn puzzles(level: &'static str) -> impl Iterator<Item = Node> {
    level.lines().map(|puzzle| button("button.chip.maths", puzzle, app::Msg::Open(puzzle.into())))
}

fn puzzle_of(kind: &Kind, lang: Lang) -> &'static str {
    if kind[3].is_empty() { kind[2] } else { lang.pick(kind[2], kind[3]) }
}

fn kinds(kinds: &[Kind], page: &Page) -> Vec<Node> {
    let open = |kind| app::Msg::Open(puzzle_of(kind, page.lang).into());
    kinds.iter().map(|kind| button("button.chip", page.say(kind[0], kind[1]), open(kind))).collect()
}

fn all(page: &Page) -> Node {
    let mut gallery = el("div.card.gallery");
    if page.tab == Tab::Square {
        return gallery.child(el("div.row.whole").children(kinds(&SQUARES, page)));
    }
    for (grade, level) in GRADES.into_iter().zip(graded(page.lang)) {
        gallery.push(
            el("span.grade").number("data-grade", grade as usize).text(grade.name(page.lang)),
        );
        gallery.push(el("div.row").children(puzzles(level)));
    }
    gallery
        .child(el("span.muted").text(page.say("Other kinds", "Autres genres")))
        .child(el("div.row").children(kinds(&CRYPTARITHMS, page)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::web::{harness::Harness, status::State};

    fn solved(puzzle: &str) -> Harness {
        let mut harness = Harness::open("p=");
        harness.send(app::Msg::Open(puzzle.into()));
        let page = &harness.app.page;
        assert!(
            page.status.state == State::Done && page.status.count != "0",
            "{puzzle} has no answer"
        );
        harness
    }

    #[test]
    fn each_example_has_the_grade_that_its_reasoning_gives() {
        let mut misgraded = Vec::new();
        for (grade, level) in GRADES.into_iter().cycle().zip(ENGLISH.iter().chain(&FRENCH)) {
            for puzzle in level.lines() {
                let explanation = solved(puzzle).app.page.steps.explanation.unwrap();
                assert!(explanation.is_complete(), "{puzzle}");
                if explanation.grade != Some(grade) {
                    misgraded.push((puzzle, explanation.grade));
                }
            }
        }
        assert_eq!(misgraded, []);
    }

    #[test]
    fn each_kind_is_solved_and_explained_in_both_languages() {
        for kind in CRYPTARITHMS.iter().chain(&SQUARES) {
            for lang in [Lang::En, Lang::Fr] {
                let harness = solved(puzzle_of(kind, lang));
                assert!(!harness.texts(".sentence").is_empty(), "{} has no steps", kind[0]);
            }
        }
    }
}
