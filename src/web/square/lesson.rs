//! The theory of the 3×3, one chapter at a time.

use super::{
    Msg as TabMsg, SquareTab,
    controls::slider,
    grid::{picture, with_totals},
    stage::values,
};
use crate::{
    square::{
        lesson::{self, compose, decompose},
        puzzle::{Number, Square, Style, Value, image},
        scene::Scene,
        words::{Voice, technique},
    },
    web::{
        node::{Node, button, el},
        page::Page,
    },
};

/// The M, A and B of the square 8 1 6, 3 5 7, 4 9 2, and of a second one to add to it.
const CLASSIC: [i64; 3] = [5, 3, 1];
const OTHER: [i64; 3] = [4, -1, 2];

pub struct Lesson {
    chapter: usize,
    /// M, A and B, the factor that scales a square, and how many generators are taken away.
    sliders: [i64; 5],
}

impl Default for Lesson {
    fn default() -> Self {
        Self { chapter: 0, sliders: [CLASSIC[0], CLASSIC[1], CLASSIC[2], 2, 0] }
    }
}

pub enum Msg {
    Open(usize),
    Set(usize, i64),
}

impl Lesson {
    pub fn update(&mut self, message: Msg) {
        match message {
            Msg::Open(chapter) => self.chapter = chapter,
            Msg::Set(slider, value) => self.sliders[slider] = value,
        }
    }
}

/// The pictures that prove a rule.
pub fn proof(rule: &str) -> Option<Node> {
    let scenes = lesson::proof(rule);
    let figure = |scene: &Scene| captioned(picture(scene), &scene.facts[0]);
    (!scenes.is_empty())
        .then(|| el("div.square-figures").class(rule).children(scenes.iter().map(figure)))
}

fn captioned(drawing: Node, caption: &str) -> Node {
    el("figure").child(drawing).child(el("figcaption").text(caption))
}

pub fn view(tab: &SquareTab, square: &Square, page: &Page) -> Node {
    let shown = values(square, &tab.shown().unwrap_or_default());
    let own: Option<Vec<Number>> =
        shown.iter().map(|value| value.as_ref()?.number().cloned()).collect();
    let own = own.filter(|cells| square.has_general_form() && !cells.is_empty() && !tab.is_blank());
    let amounts = own.map_or(CLASSIC.map(Number::of), |cells| decompose(&cells));
    let board = Blackboard { page, lesson: &tab.lesson, style: &square.style, amounts };
    let titles = [
        page.say("The rules", "Les règles"),
        page.say("Add and scale", "Ajouter, multiplier"),
        page.say("M, A and B", "M, A et B"),
        page.say("Down to zeros", "Retour à zéro"),
        page.say("Turn and reflect", "Tourner, retourner"),
        page.say("Your givens", "Vos données"),
    ];
    let chapter = tab.lesson.chapter;
    let open = |(index, title): (usize, &str)| {
        button("button.chip", title, TabMsg::Lesson(Msg::Open(index)))
            .state("aria-pressed", index == chapter)
    };
    let card = el("div#lesson.card.scroller.stack")
        .key(chapter)
        .attr("tabindex", "0")
        .attr("role", "region")
        .label(titles[chapter]);
    let content = match chapter {
        0 => board.rules(card),
        1 => board.linearity(card),
        2 => board.generators(card),
        3 => board.reduction(card),
        4 => board.symmetries(card),
        _ => board.ties(card, square),
    };
    el("div.pane")
        .child(el("div.row.no-print").children(titles.into_iter().enumerate().map(open)))
        .child(content)
}

struct Blackboard<'a> {
    page: &'a Page,
    lesson: &'a Lesson,
    style: &'a Style,
    /// The M, A and B of the user's square, or of the classic one.
    amounts: [Number; 3],
}

impl Blackboard<'_> {
    fn say(&self, en: &str, fr: &str, values: &[&str]) -> Node {
        el("p").markup(&self.page.lang.fill(en, fr, values))
    }

    fn grid(&self, cells: &[Number]) -> Node {
        picture(&Scene::printed(cells.iter().map(|number| self.style.number(number)).collect()))
    }

    /// The square of these M, A and B, with its magic sum.
    fn figure(&self, amounts: &[Number; 3]) -> Node {
        let sum = self.style.number(&(&amounts[0] * &Number::of(3)));
        captioned(
            self.grid(&compose(amounts)),
            &self.page.lang.fill("sum {0}", "somme {0}", &[&sum]),
        )
    }

    /// The square of these M, A and B, with the total of every line.
    fn large(&self, amounts: &[Number; 3]) -> Node {
        let cells = compose(amounts);
        let totals = Square::empty(3).totals(&Value::all_of(&cells));
        let totals: Vec<_> =
            totals.iter().flatten().map(|total| self.style.number(&total.constant)).collect();
        with_totals(self.grid(&cells), 3, &totals, &[])
    }

    fn slider(&self, name: &str, index: usize, range: [i64; 2]) -> Node {
        let value = self.lesson.sliders[index];
        let label = [name, &self.style.number(&Number::of(value))].concat();
        slider(&label, range, value, Box::new(move |value| TabMsg::Lesson(Msg::Set(index, value))))
    }

    fn rules(&self, mut card: Node) -> Node {
        let voice = Voice { square: &Square::empty(3), lang: self.page.lang };
        for rule in ["centre", "opposite-cells", "corner", "crossing-lines"] {
            if let Some(technique) = technique(voice, rule) {
                card = card
                    .child(el("h2").text(&technique.name))
                    .child(el("p").markup(&technique.why))
                    .maybe(proof(rule));
            }
        }
        card
    }

    fn linearity(&self, card: Node) -> Node {
        let (own, other, factor) =
            (&self.amounts, OTHER.map(Number::of), Number::of(self.lesson.sliders[3]));
        let sum = [0, 1, 2].map(|index| &own[index] + &other[index]);
        let scaled = [0, 1, 2].map(|index| &own[index] * &factor);
        let row = || el("div.square-figures.equation");
        card.child(self.say(
            "Add two magic squares cell by cell. Each line gets both sums, so the result is magic.",
            "Ajoutons deux carrés magiques case par case. Chaque alignement reçoit les deux sommes : le résultat est magique.",
            &[],
        ))
        .child(row().child(self.figure(own)).child(sign("+")).child(self.figure(&other)).child(sign("=")).child(self.figure(&sum)))
        .child(self.say(
            "Multiply every cell by the same number. Every line is multiplied too, so the square stays magic.",
            "Multiplions toutes les cases par un même nombre. Chaque alignement l’est aussi : le carré reste magique.",
            &[],
        ))
        .child(row().child(sign(&(self.style.number(&factor) + " ×"))).child(self.figure(own)).child(sign("=")).child(self.figure(&scaled)))
        .child(self.slider("× ", 3, [-5, 10]))
    }

    fn generators(&self, card: Node) -> Node {
        let mut row = el("div.square-figures.equation");
        for (index, name) in ["M ×", "+ A ×", "+ B ×"].into_iter().enumerate() {
            row = row
                .child(sign(name))
                .child(el("figure").child(self.grid(&compose(&generator(index)))));
        }
        let amounts = [0, 1, 2].map(|index| Number::of(self.lesson.sliders[index]));
        let sliders = ["M = ", "A = ", "B = "]
            .into_iter()
            .enumerate()
            .map(|(index, name)| self.slider(name, index, [-20, 20]));
        card.child(self.say(
            "Every magic 3×3 is a mix of these three. The third is the second, turned.",
            "Tout carré magique 3×3 est un mélange de ces trois-là. Le troisième est le deuxième, tourné.",
            &[],
        ))
        .child(row)
        .child(el("div.square-sliders").children(sliders))
        .child(el("div.square-pair").maybe(proof("general-form")).child(self.large(&amounts)))
    }

    fn reduction(&self, card: Node) -> Node {
        let done = self.lesson.sliders[4] as usize;
        let mut left = self.amounts.clone();
        left[..done].fill(Number::ZERO);
        let (en, fr) = [
            (
                "Take any magic square. Its centre is *M = {0}*: subtract that from every cell.",
                "Prenons un carré magique. Son centre vaut *M = {0}* : retirons-le de chaque case.",
            ),
            (
                "The centre is now 0, and the top left corner is *A = {1}*. Subtract that many times the square below.",
                "Le centre vaut maintenant 0, et le coin en haut à gauche *A = {1}*. Retirons autant de fois le carré ci-dessous.",
            ),
            (
                "A whole diagonal is 0. The top right corner is *B = {2}*: do the same with the third square.",
                "Toute une diagonale est nulle. Le coin en haut à droite vaut *B = {2}* : faisons de même avec le troisième carré.",
            ),
            (
                "Only zeros are left, as always: with the centre and two corners at 0, each line forces the next 0. So the square was made of *M = {0}*, *A = {1}* and *B = {2}*.",
                "Il ne reste que des zéros, comme toujours : le centre et deux coins étant nuls, chaque alignement impose un 0 de plus. Le carré était donc fait de *M = {0}*, *A = {1}* et *B = {2}*.",
            ),
        ][done];
        let [m, a, b] = [0, 1, 2].map(|index| self.style.number(&self.amounts[index]));
        let mut row = el("div.square-figures.equation").child(self.figure(&left));
        if done < 3 {
            let times = ["−\u{a0}", ["M", "A", "B"][done], " ×"].concat();
            row = row.child(sign(&times)).child(self.figure(&generator(done)));
        }
        let label = if done < 3 {
            self.page.say("Subtract", "Soustraire")
        } else {
            self.page.say("Start again", "Recommencer")
        };
        card.child(button(
            "button.primary",
            label,
            TabMsg::Lesson(Msg::Set(4, (done as i64 + 1) % 4)),
        ))
        .child(self.say(en, fr, &[&m, &a, &b]).attr("aria-live", "polite"))
        .child(row)
    }

    fn symmetries(&self, card: Node) -> Node {
        let cells = compose(&self.amounts);
        let figure = |turn: usize| {
            let turned: Vec<Number> =
                image(3, turn).iter().map(|&source| cells[source].clone()).collect();
            let mirror = if turn < 4 { "" } else { self.page.say(" + mirror", " + miroir") };
            captioned(self.grid(&turned), &[&(turn % 4 * 90).to_string(), "°", mirror].concat())
        };
        card.child(self.say(
            "Turning a square, or looking at it in a mirror, sends each line to another line. So all eight of these are magic.",
            "Tourner un carré, ou le regarder dans un miroir, envoie chaque alignement sur un autre. Ces huit carrés sont donc tous magiques.",
            &[],
        ))
        .child(el("div.square-figures").children((0..8).map(figure)))
    }

    fn ties(&self, card: Node, square: &Square) -> Node {
        let card = card.child(self.say(
            "One given fixes no other cell. Two fix a third when the rule of opposite cells or of the corner ties them. Three that are not so tied fix everything.",
            "Une donnée ne fixe aucune autre case. Deux en fixent une troisième si la règle des cases opposées ou celle du coin les relie. Trois données non reliées fixent tout.",
            &[],
        ));
        if !square.has_lemmas() {
            return card.child(self.say(
                "Enter a 3×3 with its diagonals to see this on your own grid.",
                "Saisissez un carré 3×3 avec ses diagonales pour le voir sur votre grille.",
                &[],
            ));
        }
        let ties = lesson::ties(square);
        let mark = |cell: usize| match () {
            () if ties.given.contains(&cell) => square.show_given(cell),
            () if ties.tied.contains(&cell) => "✓".to_owned(),
            () => String::from(if ties.missing == 1 { "★" } else { "" }),
        };
        let indices = |cells: &[usize]| cells.iter().map(|&cell| cell as u32).collect();
        let scene = Scene {
            cells: (0..9).map(mark).collect(),
            given: indices(&ties.given),
            lit: indices(&ties.tied),
            ..Scene::default()
        };
        let (en, fr) = match ties.missing {
            0 => ("Your givens fix everything.", "Vos données fixent tout."),
            1 => (
                "One more given, in any cell marked ★, would fix everything.",
                "Une donnée de plus, dans une case marquée ★, fixerait tout.",
            ),
            _ => (
                "It takes {0} more givens to fix everything.",
                "Il faut encore {0} données pour tout fixer.",
            ),
        };
        let tied = (!ties.tied.is_empty()).then(|| {
            self.say("A cell marked ✓ is fixed already.", "Une case marquée ✓ est déjà fixée.", &[])
        });
        card.child(with_totals(picture(&scene), 3, &[], &[])).maybe(tied).child(self.say(
            en,
            fr,
            &[&ties.missing.to_string()],
        ))
    }
}

fn sign(text: &str) -> Node {
    el("span.maths").text(text)
}

/// The amounts of one generator alone.
fn generator(index: usize) -> [Number; 3] {
    [0, 1, 2].map(|other| Number::of((other == index).into()))
}
