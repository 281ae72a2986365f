//! The reasoning from end to end: its size and its wording.

use super::{
    Reasoning, Task,
    soundness::{assert_sound, proved, reasoning},
};
use crate::{
    cryptarithm::{
        derive::difficulty,
        notation,
        proof::{Lesson, Rule, in_order},
        scene, search,
    },
    explanation::{Ending, Explanation, Grade, Outcome, Scene, Step, word_count},
    language::Lang,
    markup::plain,
    paused::finish,
    random::Random,
};

/// Between them, their proofs use every rule.
pub const ONE_OF_EACH_RULE: [&str; 38] = [
    "JFGBJ+BBFCB=IFCHHC",
    "HEC+CHF=AJJC",
    "DEG*CI=CEDHG; rows HHFG, JBCG",
    "SEND+MORE=MONEY",
    "HOMME+FEMME=PARITE",
    "DONALD+GERALD=ROBERT",
    "DONALD+GERALD=ROBERT; D=5",
    "FORTY+TEN+TEN=SIXTY",
    "BASE+BALL=GAMES",
    "ABCDEF+GHIJK=LMNOPQ",
    "ABC+DEF+GHI=123J; find J",
    "KAN+GA=ROO; find RN-KG",
    "AB=4*(A+B)",
    "7*FRYHAM=6*HAMFRY",
    "A*B*AB=BBB",
    "YE*ME=TTT",
    "AB*AB=CAB",
    "ABC*D=ABC; find D",
    "C/L=E/L",
    "21y5 multiple of 9",
    "7A36B multiple of 44",
    "A*5=BC; C>1; find C",
    "TWO+TWO=FOUR; max FOUR",
    "AB+CD=EF; min AB+C",
    "A!+B!+C! = ABC",
    "ABA cube",
    "A+B=C; digits 1..5; A<3; B<3",
    "A+B=C; A=1; B=1 or B=3; C=3",
    "AB+CD=EF; A=1 or A=2; C=1 or C=2; B=1 or B=2",
    "9A5B2 multiple of 11; find A+B",
    "A<B; B<F; C<D; C>1; A>1; digits 1..6; find E",
    "AB*CD=EFG; no carry; repeats; A=3; B=4; C=2; D=1",
    "ABC+DEF+GHI=123J",
    "ABC+DEF=GH",
    "EAT+THAT=APPLE",
    "RENNES+NANTES=ANGERS",
    "TWO*TWO=THREE",
    "????????/???=?080?; rows ???, ????, ???, ????, ????, 0",
];

fn told(text: &str) -> Explanation {
    finish(assert_sound(text).worded(Lang::En))
}

/// What a reader is shown before opening anything, with the trials of those steps.
fn outline(steps: &[Step], indent: &str) -> String {
    let mut lines = Vec::new();
    for step in steps {
        lines.extend(step.stage.iter().map(|stage| format!("{}\n", plain(&stage.title))));
        lines.push(format!("{indent}- {}\n", plain(&step.text)));
        lines.extend(
            step.trials.iter().map(|trial| {
                format!("{indent}    {}: {}\n", plain(&trial.text), plain(&trial.why))
            }),
        );
        let rows = step.table.iter().flat_map(|table| {
            [&table.head].into_iter().chain(table.rows.iter().map(|row| &row.cells))
        });
        lines.extend(rows.map(|cells| format!("{indent}  | {}\n", plain(&cells.join(" | ")))));
        for case in step.cases.iter().filter(|_| step.table.is_none()) {
            lines.push(format!(
                "{indent}  {}\n{}",
                plain(&case.text),
                outline(&case.steps, &format!("{indent}    "))
            ));
        }
    }
    lines.concat()
}

/// The steps and the words that a reader is shown: a table stands for its cases.
fn size(steps: &[Step]) -> (usize, usize) {
    let words = |text: &String| word_count(&plain(text));
    steps.iter().fold((steps.len(), 0), |(shown, read), step| match &step.table {
        Some(table) => {
            let cells = table.head.iter().chain(table.rows.iter().flat_map(|row| &row.cells));
            (shown, read + words(&step.text) + cells.map(words).sum::<usize>())
        }
        None => step.cases.iter().fold((shown, read + words(&step.text)), |(shown, read), case| {
            let inner = size(&case.steps);
            (shown + inner.0, read + words(&case.text) + inner.1)
        }),
    })
}

fn board(scene: &Scene) -> &scene::Scene {
    let Scene::Cryptarithm(scene) = scene else { panic!("a square's scene") };
    scene
}

#[test]
fn one_puzzle_of_each_kind_reads_as_it_did() {
    let others = [
        "SEND+MORE=MONNEY",
        "ABCDE*4=EDCBA",
        "5?3-27?=?48",
        "N3+N0+N3=UU; base 7; max UU",
        "IN*IVE=OLIM; rows KM, GO, IN",
    ];
    let reasonings: Vec<_> =
        ONE_OF_EACH_RULE.into_iter().chain(others).map(|text| (text, assert_sound(text))).collect();
    for lang in Lang::ALL {
        let told = reasonings.iter().map(|(text, reasoning)| {
            format!("# {text}\n{}\n", outline(&finish(reasoning.worded(lang)).steps, ""))
        });
        insta::assert_snapshot!(format!("classics_{}", lang.tag()), told.collect::<String>());
    }
}

#[test]
fn published_puzzles_are_explained_within_so_many_steps_and_words() {
    for line in include_str!("sizes.txt").lines() {
        let [steps, words, text] = line.splitn(3, ' ').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let told = told(text);
        let (shown, read) = size(&told.steps);
        assert!(
            told.is_complete() && shown <= steps.parse().unwrap() && read <= words.parse().unwrap(),
            "{line}: {shown} {read}"
        );
    }
}

#[test]
fn each_idea_serves_other_puzzles_of_its_kind() {
    for (rule, texts) in [
        (Rule::PlaceValue, &["AB=7*(A+B)", "ABC=11*(A+B+C)", "AB=3*(A+B); base 7"][..]),
        (Rule::Block, &["3*ABCDEF=4*DEFABC", "4*ABCDEF=9*DEFABC"]),
        (
            Rule::RepeatedDigits,
            &["ABC*DEED=ABCABC; find D", "AB*6=BBB", "AB*CDC=ABAB; base 8; find C"],
        ),
        (Rule::Factors, &["AB*CD=2491; A<C", "AB*CD=1891", "AB*CB=DDD"]),
        (
            Rule::Divisibility,
            &[
                "43y1 multiple of 9",
                "9A5B2 multiple of 11; find A+B",
                "A679B multiple of 72",
                "1A3 multiple of 6; base 7",
            ],
        ),
        (
            Rule::DigitTotal,
            &["AB+CD+EF+GH=17J; find J; I=0; leading zeros", "ABC+DEF=GHI; no zero; find G+H+I"],
        ),
        (Rule::Greedy, &["AB+CD=EF; max EF", "ONE+ONE=TWO; min TWO", "AB*C=DE; max DE"]),
        (Rule::Twins, &["AMM+BMM=CITE; find C+I-T"]),
    ] {
        for text in texts {
            let proof = assert_sound(text).proof.unwrap();
            let rules: Vec<_> =
                in_order(&proof.deductions).iter().map(|deduction| deduction.rule).collect();
            assert!(proof.is_complete() && rules.contains(&rule), "{text}: {rules:?}");
        }
    }
}

#[test]
fn a_puzzle_without_a_solution_has_a_human_reason() {
    for (text, reason) in [
        ("SEND+MORE=MONNEY", "But MONNEY has 6 digits"),
        ("ABC+DEF=GH", "But GH has 2 digits"),
        ("CAT+DOG=PETS; S=12", "12 is too large for S"),
        ("C/L=E/L", "would be equal"),
    ] {
        let told = told(text);
        let outline = outline(&told.steps, "");
        assert!(outline.contains(reason) && told.in_order().len() <= 3, "{outline}");
    }
}

#[test]
fn rare_shapes_are_sound_and_readable() {
    for text in [
        "A?F-E=AA?; base 6; blanks unlike letters",
        "CA-?B=?; base 5; blanks unlike letters",
        "BBB×B=2BBA; base 36",
        "33AB+AB+?AA+3BAA=7BA?; base 36; digits 1..5",
        "EBEA/E=BAEA; rows E, BE, BE, A; base 6",
        "D+AF+ADC+EEB+C?+C+ABD+CDDC+BF=AFEB; base 6; find ADC-BF",
        "DCDBAB+EBAAFDBADCBBBDA=EBAAFDBADDFCABC; base 6; find EBAAFDBADDFCABC-EBAAFDBADCBBBDA",
        "AFEB×G=CFCCA; base 7; leading zeros; DA odd; min DA+G",
        "EEC+CC+A+DB+CF+FCDB+CFD+ADD+F=DBDF; base 6; max A",
        "A+B+EE+BA=DAB; base 5; leading zeros; find A",
        "E+CABG+GFFG+ED+FAE+E+AGGB+FF+FAFD=GBEGG; G×AA=AA; base 7",
        "D+ADDA+DAA=DABE; DDBC+DCD+E+EE+ABD+DEAE+DAA+BBBE+AAAD=DBECB; base 5; each digit once; leading zeros",
        "D+A+FE+E+E+AA+AFD+A+AAF=FBBD; base 6",
        "AIJHE/IE=GJC; A=5; find J-E",
        "CAI/I=ICJ; max ICJ",
        "H×C+D=3F",
        "KR*T-S=SP; max T+R+S; find T*R",
        "EBB×J-AH=HCAA; count values of A",
        "EF?A+?=EFEB; base 6; blanks unlike letters",
        "DA×F-C=BCB; find C",
        "JF*BJ=FIIH; base 12",
        "BB*CEC=JGEB; rows BB, CHA, BB",
        "C5*A5=JEB5",
        "57*3=?71",
        "GF*CEF=AFFF",
        "CE*JDG=DHJDE",
        "CH+JI=C+EAE",
        "FJB*GG=JBBJ; leading zeros",
        "GCGA+GB+AE=GBDF; base 7; find GCGA-GCGA",
        "D*GB+D=JFA; find G+F",
        "8EIHD*2=G6JFIA",
        "A+B+C+D+E+F=15; D=4; E=1; F=3; A<5; B<5; C!=5",
        "GIG×C=HIEA; max C",
        "DEE9J/CJ=EEI; max DEE9J",
        "B×I+G=GI; min B+I",
        "A+AB+2=AB; base 36; find A-AB",
        "G×E+C=4C; min G+G",
        "GD×ID-I=GAIH; min D; find I",
        "BAD×B=ADBD; rows ADBD; base 4; BC<CD",
        "BCA/BC=BC; rows BC, A; base 3; find BC",
        "A82/5A1=2; base 16; max 5A1",
        "C×DAD=EEC; rows C, DE, C; base 5; leading zeros; min C; find C",
        "AD/E=AD; rows A, D; base 6; find AD",
        "F+ACDB+C+D+AB+CFA+FEAE+AFD+FCD=CADCA; base 6; find A",
    ] {
        assert_sound(text);
    }
}

#[test]
fn a_puzzle_too_long_to_follow_is_left_to_the_search_at_once() {
    let told = told(&format!("{}=??????", ["???"; 1000].join("+")));
    assert_eq!((told.steps.len(), &told.steps[0].rule[..]), (1, "search"));
}

#[test]
fn a_trial_that_breaks_the_order_taken_opens_no_case() {
    let outline = outline(&told("AMOUR+HAINE=NEANT").steps, "");
    assert!(outline.contains("so we may take O < I") && !outline.contains("is false"), "{outline}");
}

#[test]
fn a_digit_that_is_tried_is_only_taken_from_letters_that_must_differ() {
    let said = outline(&told("?7*?=22?").steps, "");
    assert!(said.contains("37 × 6 = 222") && !said.contains("taken"), "{said}");
}

#[test]
fn a_step_neither_leaps_nor_repeats_itself() {
    for (text, expected) in [
        ("A+A+A=BA", "Only 5 + 5 + 5 = 15 works, so B = 1 and A = 5."),
        ("?7*?=22?", "3 × a = 20, which is not a multiple of 3"),
        ("682-1?=?64", "Only 12 − 8 = 4 works, so a = 8 and we borrow 1."),
        ("?05-3?=668", "Only 15 − 7 = 8 works, so b = 7 and we borrow 1."),
        ("ABC*D=ABC; find D", "- Divide by ABC, which is not 0: D = 1.\n"),
        ("4A+B3=71; find A+B", "Tens: 4 + B + 1 = 7, so B = 2."),
        ("?3?*7=1?52", "Only 2 × 7 + 2 = 16 works"),
        ("HERE+SHE=COMES", "only 9 + 1 = 10 works"),
        ("AABC+ADAE=FEAFE", "Tens: B + A = 11."),
        ("SEND+MORE=MONEY", "N + R + carry = 10 + E. As N = E + 1, that becomes"),
        ("MEMO+FROM=HOMER", "for M: E + R + 1 + O + 1 = 10 + E. So O + R = 8."),
        ("ABC-CB=CA", "we need 9 + 1 = 10, so C would be 0"),
        (
            "HUIT+HUIT=SEIZE",
            "E is even. Thousands: H + H + carry = 10 + E. As H + H is even, the column receives nothing.",
        ),
        ("??5*?=3?45", "As c is at least 4, we try 5, 7 and 9 for c."),
        ("BIG+CAT=LION; B=3; I=2; G=4", "= 1323, so L = 1."),
        ("BIG+CAT=LION; B=3; I=2; G=4", "8 and 9 for T. Only 5 and 6 remain possible."),
        ("8??/?=1?4; rows 6, 2?, ??, 2?, ??, 0", "We have c × 1 = 6, so c = 6."),
        ("AB*6=BBB", "So 6 × AB = 111 × B. Divide by 3"),
        ("??*?=152", "divisor of 152. As 152 = 2 × 2 × 2 × 19, c is 1, 2, 4 or 8."),
        ("??*?=152", "That leaves 2, 4 and 8 for c."),
        ("A+BB+CCC=BAB", "B would be 1 and nothing is carried, but at least 1 is passed on"),
        ("MARÉE+MER+EAU=PLAGE", "R + U is between 0 + 1 = 1 and 9 + 9 = 18, so R + U = 10."),
        ("TED+HAS+GOOD=TASTE", "Tens: E + 0 + O + 1 = 11. As E is 3 or 7, O is odd."),
        ("OUI+OUI=NON", "With U = 0 and no carry, O would be 0, like U."),
        ("AB*C=DDD", "So AB is 37 or 74."),
        ("TOP*4=SPOT", "as 3 × 4 + 1 = 13, O would be 3, like P"),
        ("ABCD-ABC=1823", "Then ABC would be 202."),
        ("3?*?4=?88; rows 1?8, ?4", "Divide by 4: the number 3a is 37."),
        ("NO+NO+NO=YOU; max YOU", "as large as possible. We try Y = 2."),
        ("AB*B=CAB", "so 4 × A + 2 = 10 × C."),
        ("AAA+BBB+A=CDDC", "B ≠ A"),
        ("COCA+COLA=OASIS", "Only 8 + 0 + 1 = 9 works"),
        ("ABCD*D=DCBA", "would at least double that first digit: ABCD < 2000."),
        ("AB*BA=BCDA", "by 50 or less would at least halve that first digit: AB > 50."),
        ("AB*BA=BCDA", "We try 5 to 9 for A.\n"),
        ("?6?*5=4345", "Divide by 5: a6b = 869."),
        ("3??*68=?23?2", "too large are 22304 and 22372. But 22304 does not match 223d2."),
        ("AB*C=DEF; A=5; F=2", "With C = 0, B × 0 would end in 2, but B × 0 = 0."),
        ("AB*9=ACB", "Units: B × 9 ends in B."),
        ("ABCD+ABC+AB+A=4321", "As 1111 × 3 = 3333, we have 111 × B + 11 × C + D = 988."),
        ("NO+GUN+NO=HUNT", "and U ≠ H, only 8 + 2 = 10 and 9 + 1 = 10 work."),
        ("?3*4?=1?35; rows ??5, ??", "Units of row 1: 3 × b ends in 5."),
        ("?3*4?=1?35; rows ??5, ??", "The rows are 115 and 92."),
        ("NINE-FOUR=FIVE; N=3; R=0; O=2", "the carry would be 8"),
        ("EVE+EVE=ADAM", "With E = 7, D would be 5, like V."),
        ("MATH+MATH=HABIT", "With A = 6 or 7, B would get a taken digit (2 or 4)."),
        ("TAKE+THAT=SHEET", "Units: E + T ends in T, so E = 0"),
        ("TAKE+THAT=SHEET", "As 1 is taken and A ≠ K, only 2 + 8 = 10"),
        ("LOSE+SEAL=SALES", "Hundreds: O + 2 ends in 9."),
        ("9??/?4=?8; rows 6?, ???, ???, 0", "A digit that comes down stays the same, so b = 2."),
        ("AB+BC=89; A+C=7; find A+B+C", "Add these up: 2 × A + 2 × C + 2 × B = 24."),
        (
            "AT+EAST+WEST=SOUTH",
            "The total is at most 9 + 8 + 2 = 19. As no number starts with 0, S = 1.",
        ),
        ("ICE+ICE=COLD; min COLD", "As 0 and 2 are taken and D is even, the best digit left is 4."),
        ("TEA+TEA=SEAT", "- TEA + TEA is at most"),
        ("YE*ME=TTT", "As 111 = 3 × 37"),
        ("RENNES+NANTES=ANGERS", "With nothing passed on, N would be greater than A."),
    ] {
        let said = outline(&told(text).steps, "");
        assert!(said.contains(expected), "{said}");
    }
}

#[test]
fn a_column_of_many_letters_and_its_carry_are_checked() {
    assert_sound(
        "AHA+JHGA+BC+IBJHA+CGBF+F+EIEHJJ+AC4+EGF+C+A+CGJ+CIJBG+IC4+BICCJG+IFE+AHEH+BAJ4F+I=JBHIAIJ",
    );
}

#[test]
fn a_trial_that_would_make_a_word_negative_is_too_small() {
    let told = told("1AB*6=CAB");
    let trial = &told.steps.iter().find(|it| !it.trials.is_empty()).unwrap().trials[0];
    assert_eq!(plain(&trial.why), "20 × 1 = 20 is too small for AB + 120");
}

#[test]
fn no_stage_has_the_title_of_the_one_before() {
    for text in ["AB+CD=EF; max EF", "KAN+GA=ROO; find RN-KG", "HIP+HIP=YEAH; max YEAH"] {
        let told = told(text);
        let titles = Vec::from_iter(told.steps.iter().flat_map(|it| &it.stage).map(|it| &it.title));
        assert!(titles.windows(2).all(|it| it[0] != it[1] && it[1] != "Setting out"), "{titles:?}");
    }
}

#[test]
fn each_language_has_the_same_steps() {
    let text = "A+AB+ABC=BCB; find A+B+C";
    let steps = |lang| finish(assert_sound(text).worded(lang)).in_order().len();
    assert_eq!(steps(Lang::En), steps(Lang::Fr));
}

#[test]
fn a_total_that_one_bound_rules_out_does_not_come_back_with_the_other() {
    let said = outline(&told("MARÉE+MER+EAU=PLAGE").steps[..2], "");
    assert!(said.contains("R + U = 10.") && !said.contains("20"), "{said}");
}

#[test]
fn the_last_step_answers_the_question_in_its_own_terms() {
    for (text, expected) in [
        ("ABC×9=DEFG; A=7; find E", "E is 3, 4 or 8."),
        ("A×B-C=DE; max C; find D", "the greatest value is C = 9. Then D is 1, 2 or 3."),
        ("A×BC-D=EFG; max BC; find E", "the greatest value is BC = 97. Then E is 2, 3, 4 or 5."),
        ("TWO+TWO=FOUR; add values of W", "The sum of the possible values is 2 + 3 + 4 + 6 = 15."),
        ("TWO+TWO=FOUR; count values of T", "That makes 3 values."),
        ("SEND+MORE=MONEY; count values of Y", "That makes 1 value."),
        ("AB+BA=CC; count values of AB", "AB takes 32 values, from 12 to 81."),
        ("AB+BA=CC; add values of AB", "The sum of the possible values is 1210."),
        ("TO+GO=OUT; max T+G; find U", "the greatest value is T + G = 10. Then U = 0."),
        ("TO+GO=OUT; min G/T", "It is the only solution. So the least value is G ÷ T = 4."),
        ("A+B=C; digits 1..4; find A/(B-1)", "A ÷ (B − 1) is 1/2 or 1, unless it divides by 0."),
        ("CC+EU=BUC; add values of E/U", "Here U = 0. So E ÷ U has no value"),
        ("AB×C=DE; min DE; count values of C", "Then C = 2. That makes 1 value."),
        ("FTT-TB=UFB; F<B; max TB", "We have 9 < B. Here B is at most 9, but 9 < 9 is false."),
        ("MC+MA>CA; max MC; find CA", "at most 7. The greatest value is MC = 98. Then CA is"),
        ("TO+GO=OUT; find T/U", "T ÷ U has no value, as we cannot divide by 0. Here is a solution"),
        ("SEND+MORE=MONEY; no carry", "As no number starts with 0, no digit is left for M."),
        ("A^9999+2 prime", "the limit is 400 digits for a prime"),
        ("A+B=C; max A; find A", "the greatest value is A = 8. One example shows it can be done"),
        (
            "AB+BA=CC; base 7; add values of AB",
            "In base ten, the sum of the possible values is 232.",
        ),
        ("AB+CD=EF; add values of A^999/(B^9999+C)", "too many to work out."),
        ("A+B=C; digits 1..3; find C^(B×99999-99999)", "too many to work out."),
    ] {
        let last = plain(&told(text).steps.last().unwrap().text);
        assert!(last.contains(expected), "{text}: {last}");
    }
}

#[test]
fn the_check_of_a_long_division_adds_its_remainder() {
    let told = told("LACKING/COOK=KID; rows LONGD, OKALN, OOADN, LGABG, LGCKK, LDA");
    assert!(outline(&told.steps, "").contains("3224 × 476 + 165 = 1534789"));
}

#[test]
fn the_base_and_the_blanks_come_first() {
    let first = |text| plain(&told(text).steps[0].text);
    assert!(first("N3+N0+N3=UU; base 7; max UU").starts_with("In base 7"));
    assert_eq!(first("5?3-27?=?48"), "Give each missing digit a letter: 5a3 − 27b = c48.");
}

#[test]
fn brackets_powers_and_remainders_do_not_stop_the_reasoning() {
    for text in [
        "(A+B)*(A-B)=AB",
        "AB/(A+B)=C; C=7",
        "A^B=CA",
        "A!+B!+C! = ABC",
        "AB%C=D; AB//C=A; B=7",
        "sqrt(ABCD)=AB+CD",
    ] {
        assert!(told(text).is_complete(), "{text}");
    }
}

/// A true sum, with a letter for each digit.
fn random_addition(random: &mut Random, count: usize) -> String {
    let mut letters: Vec<char> = ('A'..='J').collect();
    random.shuffle(&mut letters);
    let terms: Vec<usize> = (0..count).map(|_| 1000 + random.below(900_000)).collect();
    let spell = |number: &usize| {
        number
            .to_string()
            .bytes()
            .map(|digit| letters[usize::from(digit - b'0')])
            .collect::<String>()
    };
    format!(
        "{}={}",
        terms.iter().map(spell).collect::<Vec<_>>().join("+"),
        spell(&terms.iter().sum())
    )
}

#[test]
fn random_additions_of_real_size_are_explained_or_have_a_case_worked() {
    let mut random = Random::new(5);
    for terms in [2, 2, 3, 3, 4, 2, 3, 2, 3, 6] {
        let text = random_addition(&mut random, terms);
        let puzzle = notation::read(&text).unwrap();
        let is_few = search::find(&puzzle, &puzzle.domains(), 200, 1 << 28).solutions.len() < 200;
        let works_a_case = |told: Explanation| told.steps.iter().any(|step| step.table.is_some());
        assert!(!is_few || told(&text).is_complete() || works_a_case(told(&text)), "{text}");
    }
}

#[test]
fn steps_stay_short_among_several_operations_in_another_base() {
    for text in [
        "B+BB?+BABA+A=BAA??; BBAA+B+BBAA+A+BAA+A+B+BABA+BAB=BABBAB; base 2; no carry",
        "C×ABB=GCAF; rows FF, FE, GG; base 7",
        "BD×DB=GBEA; rows GAA, GEF; base 7",
        "EE+EGCA=EGDG; GACC-A=GABG; base 7",
        "AACA×CFF=FCFCBDA; rows AACA, AACA, FBCEA; base 6",
        "A0×22A=?4410; base 8",
        "F+F=C; AECF+FDF+D+BDED+C+FC+CDF+FCBC+C=FDAAF; base 6",
    ] {
        assert!(told(text).is_complete(), "{text}");
    }
}

#[test]
fn hundreds_of_solutions_are_left_to_the_search_after_what_they_share() {
    let told = told("ABC+DEF+GHI=123J");
    assert!(told.outcome == Outcome::LeftToSearch && told.grade.is_none());
    assert_eq!(told.in_order().last().unwrap().ending, Some(Ending::LeftToSearch));
    assert!(told.steps.iter().any(|step| step.digits == [("J".to_string(), vec![6])]));
}

#[test]
fn a_rejected_proof_is_not_shown_and_says_so() {
    let (subject, mut proof) = proved("SEND+MORE=MONEY");
    proof.deductions.remove(0);
    let rejected = crate::cryptarithm::check::check(&subject, &proof).map(|()| proof);
    let told = finish(Reasoning { subject, proof: rejected, searched: None }.worded(Lang::En));
    assert_eq!((told.outcome, told.steps.len(), told.grade), (Outcome::Rejected, 1, None));
    assert!(told.steps[0].text.contains("fault in its own reasoning"));
}

#[test]
fn cases_that_are_too_large_to_check_are_not_opened() {
    assert_eq!(told("(A+2)^(B+9)^9=C").outcome, Outcome::LeftToSearch);
}

#[test]
fn a_hint_starts_from_the_players_digits() {
    let first = |task| finish(reasoning("SEND+MORE=MONEY", task).worded(Lang::En)).steps.remove(0);
    // S, E, N, D, M, O and R are filled in, and only Y is missing.
    let known = (0..).zip([9, 5, 6, 7, 1, 0, 8]).collect();
    assert_eq!(first(Task { known, ..Task::default() }).digits, [("Y".to_string(), vec![2])]);
}

#[test]
fn the_first_scene_gives_nothing_away_and_the_last_shows_a_solution() {
    let told = told("SEND+MORE=MONEY");
    let (start, end) = (board(&told.start), board(&told.steps.last().unwrap().scene));
    assert!(start.carries.is_empty() && start.candidates.iter().all(|digits| digits.len() >= 9));
    let carries: Vec<_> = end.carries.iter().map(|carry| (carry.place, carry.value)).collect();
    assert_eq!(carries, [(1, 1), (2, 1), (3, 0), (4, 1)]);
    for text in ["DONALD+GERALD=ROBERT", "HOMME+FEMME=PARITE", "KAN+GA=ROO; find RN-KG"] {
        let told = self::told(text);
        let digits: Option<Vec<_>> = board(&told.steps.last().unwrap().scene)
            .candidates
            .iter()
            .map(|it| it.single())
            .collect();
        assert_eq!(notation::read(text).unwrap().verify(&digits.unwrap()), Ok(()), "{text}");
    }
}

#[test]
fn a_case_is_in_pencil_and_its_clash_is_marked() {
    let told = told("TWO+TWO=FOUR");
    let steps = told.in_order();
    let rows = &told.steps.iter().find_map(|step| step.table.as_ref()).unwrap().rows;
    assert_eq!(rows.iter().filter(|row| row.ending == Some(Ending::Solved)).count(), 7);
    for row in rows {
        let (last, is_doomed) =
            (steps[row.last_step as usize], row.ending == Some(Ending::Impossible));
        let scene = board(&last.scene);
        assert_eq!((last.ending, !scene.clash.is_empty()), (row.ending, is_doomed));
        // F is found before any case, and O in each.
        assert!(!scene.supposed.contains(&3) && scene.supposed.contains(&2));
    }
}

#[test]
fn grades_and_lessons_rise_with_what_a_pupil_must_do() {
    let graded = |text| difficulty(&proved(text).1).unwrap();
    let grades = ["EAT+THAT=APPLE", "SEND+MORE=MONEY", "HOMME+FEMME=PARITE", "AMOUR+HAINE=NEANT"]
        .map(|text| graded(text).grade);
    assert_eq!(grades, [Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert]);
    let lessons = ["4A+98=CB3", "SEE+EYE=YES", "TWO+TWO=FOUR"].map(|text| graded(text).lesson);
    assert_eq!(lessons, [Lesson::Carries, Lesson::Relations, Lesson::Cases]);
}

#[test]
fn a_grade_follows_the_hardest_idea_before_the_length() {
    let grade = |text| difficulty(&proved(text).1).unwrap().grade;
    let grades = ["COCA+COLA=OASIS", "RENNES+NANTES=ANGERS", "DATE+TEA=BREAD"].map(grade);
    assert_eq!(grades, [Grade::Easy, Grade::Hard, Grade::Hard]);
}

#[test]
fn past_two_hundred_cases_one_is_worked_and_the_rest_are_counted() {
    for text in ["CINQ*SIX=TRENTE", "TWO*SIX=TWELVE"] {
        let told = told(text);
        let ends = |ending| told.in_order().iter().filter(|it| it.ending == Some(ending)).count();
        let last = plain(&told.steps.last().unwrap().text);
        let left = ends(Ending::LeftToSearch) - 1;
        assert!(
            ends(Ending::Solved) == 1 && last.contains(&format!("set aside {left} others")),
            "{last}"
        );
    }
    assert_eq!(told("TWO*SIX=TWELVE").steps[0].digits, [("S".to_string(), vec![9])]);
}

#[test]
fn a_row_that_splits_again_is_summed_up_and_has_a_table_of_its_own() {
    let told = told("AMOUR+HAINE=NEANT");
    let split = told.steps.iter().find(|step| step.table.is_some()).unwrap();
    let rows = split.table.iter().flat_map(|table| &table.rows);
    let summed: Vec<_> =
        rows.zip(&split.cases).filter(|it| it.0.cells[2].contains(" cases: ")).collect();
    assert!(summed.len() > 1 && summed.iter().all(|it| it.1.steps.last().unwrap().table.is_some()));
}

#[test]
fn a_long_division_names_only_the_blanks_that_it_needs() {
    let told = told("????????/???=?080?; rows ???, ????, ???, ????, ????, 0");
    let said = outline(&told.steps, "");
    assert!(said.contains("ijk for the divisor and m080n for the quotient."), "{said}");
    assert!(said.contains("125 × 8 = 1000 is already too long") && !said.contains('₂'), "{said}");
}

#[test]
fn a_sum_that_is_true_in_words_is_pointed_out() {
    assert!(told("NEUF+UN+UN=ONZE").remarks[0].contains("9 + 1 + 1 = 11"));
    assert!(told("FORTY+TEN+TEN=SIXTY").remarks[0].contains("40 + 10 + 10 = 60"));
    assert!(told("ONE+ONE=TEN").remarks.is_empty());
}

#[test]
fn a_question_that_is_left_to_the_search_ends_on_what_it_finds() {
    let told = told("ABCD×EFG=HIJABCD; find A+B");
    assert!(told.outcome == Outcome::LeftToSearch && told.answer.is_empty());
    let last = plain(&told.steps.last().unwrap().text);
    assert!(last.ends_with("takes over. It finds that A + B is 9, 12, 13, 14 or 16."), "{last}");
}

#[test]
fn a_sum_that_only_the_search_finds_too_large_is_said_to_be() {
    let reasoning = reasoning("ABCD>E; add values of E/(ABCD^2+1)", Task::default());
    let last = plain(&finish(reasoning.worded(Lang::En)).steps.last().unwrap().text);
    assert!(last.contains("It finds that") && last.contains("The sum cannot be given"), "{last}");
}

#[test]
fn a_number_that_is_too_long_to_test_is_never_said_to_work() {
    // 5^600 + 4 has 420 digits, and is not prime.
    for text in ["B^600+4 prime; B>1; find B", "B^600+4 prime; B>3; B<6", "B^40000>B^39999+5; B<3"]
    {
        let told = told(text);
        assert_eq!(told.outcome, Outcome::PastTheLimit, "{text}");
        let trials = told.steps.iter().flat_map(|step| &step.trials).map(|trial| &trial.why);
        let said: Vec<_> = told.steps.iter().map(|step| &step.text).chain(trials).collect();
        assert!(said.iter().all(|it| !it.contains("work")), "{said:?}");
    }
}

#[test]
fn no_number_is_taken_for_zero_though_its_first_letter_is_on_both_sides() {
    for (text, bound) in [("AB+CD=A", "10 + 10 = 20"), ("MOON+SUN=SKY", "1000 + 100 = 1100")] {
        let first = plain(&told(text).steps[0].text);
        assert!(first.contains(bound), "{first}");
    }
}

#[test]
fn a_dozen_values_are_listed_even_where_their_sum_needs_one_more_step() {
    let told = told("KPP-NK=VU; leading zeros; max NK; add values of U/V");
    let said: Vec<_> = told.steps.iter().map(|step| plain(&step.text)).collect();
    assert!(said.join(" ").contains("1/2, 3/5, 2/3, 5/7 or 3/4"), "{said:?}");
}

#[test]
fn a_maximum_is_found_among_few_solutions_where_many_digits_would_fail_before_it() {
    let told = told("ABC*C=DBC; max ABC");
    assert!(told.in_order().iter().all(|step| step.rule != "greedy") && told.answer == ["175"]);
}

#[test]
fn a_lone_letter_is_not_made_large_in_order_to_be_large() {
    let told = told("KL*M=NPQ; max M; add values of L");
    assert!(told.steps.iter().any(|step| plain(&step.text).contains("We want M as large")));
}

#[test]
fn a_step_does_not_end_by_setting_out_the_next() {
    let told = told("??*8?=????; rows ???, ??");
    let said: Vec<_> = told.steps.iter().map(|step| plain(&step.text)).collect();
    assert!(said.iter().any(|it| it.starts_with("Row 1: ab × c = ???. The product")), "{said:#?}");
}

#[test]
fn an_order_is_cited_only_as_what_rules_something_out() {
    let all =
        |text| Vec::from_iter(told(text).in_order().iter().map(|it| plain(&it.text))).join(" ");
    let (product, sum) = (all("AB*BA=1855"), all("MAD+MAN=ASKS"));
    assert!(product.contains("With AB = 53, it cannot work, as A < B."), "{product}");
    assert!(!product.contains("other letters") && !sum.contains("As D < N, we try 0"), "{sum}");
}

#[test]
fn a_step_leaves_no_doubt_about_what_it_refers_to() {
    for (text, expected) in [
        ("P7Q+Q8P=1R61; find P+Q+R", "Take Q + P = 11 from P + Q + 1 = 10 + R"),
        ("THIS+IS+A+TEST+THAT+IS+SO+HARD+TO=READS", "at least 2 × 1 + 3 + 2 × 2 + 2 × 0 + 4"),
        ("ROME-SUM=RUSE", "Take the second from the first equation: O = 11"),
        ("???4*7=3??08", "As a is at most 5, that leaves 4 or 5 for a. We try each."),
        ("ROSE-SOR=EEE", "R + E ends in E, so R would be 0"),
        ("AB+C1=DB", "B + 1 ends in B, so 1 would end in 0."),
        ("SO+MANY+MORE=ENEMY", "If E is at least 2, ENEMY is at least 20200, but"),
        ("??5*1?=4?30; rows 2??0, ??5", "The product 355 × 14 = 4970"),
        ("????/??=?8?; rows ???, ???, ??, ???, ???, 0", "But ?? has 2 digits."),
        ("5A7B multiple of 36; max 5A7B", "Check: 5976 = 36 × 166."),
        ("SIX+SEVEN+SEVEN=TWENTY", "= 19, too small for 20 + N. So V is at least 5."),
        ("PAPA+MAMA=BEBE; min BEBE", "at least 3 + 1 + 0"),
        ("DEER+TEA+SEA=SHEEP", "E + T + 1 + 1 = 10 + E, so T = 8."),
        ("BEAR+RAT=SNAKE", "With A = 4 and a carry of 1, K would be 9, like B."),
        ("INN+IN=DID; N=9", "As 9 + 1 = 10, 1 is passed on."),
        ("SOLO+SON=CHANT", "With A = 8, O would be 9, like S. That leaves 2 to 7 for A."),
        ("RADIS+TIGE=TERRE", "Between them, D and I use up 5 and 7."),
        ("ANNA+ALAN+IAN=ELLA", "the column receives at most 1), too small for 10 + L."),
        ("ALTO+TON=OPERA", "As 0, 1, 8 and 9 are taken, we try 2 to 7 for R."),
        ("1??5/??=?0?; rows ??, 9?, 9?, 0", "A 0 in the quotient has no row"),
    ] {
        let steps =
            Vec::from_iter(told(text).steps.iter().map(|it| crate::markup::plain(&it.text)));
        assert!(steps.iter().any(|it| it.contains(expected)), "{text}: {steps:#?}");
    }
}

#[test]
fn a_number_unlike_its_word_gives_no_letter_a_digit() {
    let steps = told("ABA/7=CC").steps;
    let mut trials = steps.iter().flat_map(|it| &it.trials).map(|it| plain(&it.why));
    assert!(trials.any(|it| it == "7 × 33 = 231, which does not match ABA"));
}

#[test]
fn the_checker_accepts_a_number_too_short_for_its_word() {
    assert_sound("A.999+28.A00=33.399; 8=BB; count values of B");
}

#[test]
fn a_bound_on_a_column_of_many_letters_has_all_its_reasons() {
    for text in ["EOS+METIS+THEIA+THEMIS=TETHYS", "ERIX+LUPUS+OBELUS+PROLIX=BERLIX"] {
        assert_sound(text);
    }
}

#[test]
fn the_board_has_no_digit_before_the_step_that_finds_it() {
    let told = told("CHAT+CHAT=MINOU; T odd; max MINOU");
    for step in told.steps.iter().filter(|it| it.ending.is_none()) {
        let board = step.scene.as_cryptarithm().unwrap();
        let written = board.candidates.iter().filter(|it| it.len() == 1).count();
        let said = told.steps.iter().take_while(|it| !std::ptr::eq(*it, step)).chain([step]);
        let digits = said.flat_map(|it| &it.digits).filter(|it| it.1.len() == 1).count();
        assert!(written <= digits, "{}", step.text);
    }
}
