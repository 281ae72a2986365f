use super::*;
use crate::{cryptarithm::notation::read, export::Sheet};

fn drawn(text: &str, lang: Lang, solution: &str) -> String {
    let puzzle = read(text).unwrap();
    let digits: Vec<u8> = solution.bytes().map(|digit| digit - b'0').collect();
    let digits = Some(&digits[..]).filter(|digits| !digits.is_empty());
    digits.inspect(|digits| assert_eq!(puzzle.verify(digits), Ok(())));
    Sheet::of_cryptarithm(&puzzle, digits, lang).text()
}

#[test]
fn each_kind_is_set_out_as_at_school() {
    let division = "LACKING/COOK=KID; rows LONGD, OKALN, OOADN, LGABG, LGCKK, LDA";
    let drawings = [
        ("SEND+MORE=MONEY; S=9; find Y", Lang::En, ""),
        ("SEND+MORE=MONEY", Lang::En, "95671082"),
        ("ANTE-ETNA=NEAT", Lang::En, "7641"),
        ("ANTE-ETNA=NEAT", Lang::Fr, "7641"),
        ("AB+CD-E=FG", Lang::En, ""),
        ("4*ABCDE=EDCBA", Lang::En, "21978"),
        ("ABC*DEC=AFAGCH; rows FGH, IAC, ACAE", Lang::En, ""),
        ("AB*CDE=FGHI; rows AB, GB", Lang::En, ""),
        ("AB*CDE=FGHI; rows AB, GB; D=0", Lang::En, ""),
        ("??*???=????; rows ??, ??", Lang::En, "2630278525278"),
        (division, Lang::En, ""),
        (division, Lang::Fr, ""),
        ("????/??=?0?; rows ??, ??, ??, 0", Lang::Fr, ""),
        ("ABC-DEF=EG; HIE:DAH=H; FBD:HB=DF; ABC+HIE=FBD; DEF-DAH=HB; EG:H=DF", Lang::En, ""),
        ("in+o=sa; e+i=a; cc+se=pi; in+i=se; e+o=cc; sa+a=pi", Lang::En, ""),
        ("NINE-TEN=TWO; PI*(R+1)^2=AREA", Lang::Fr, ""),
        ("2.5+?.?5=6.25", Lang::En, ""),
        ("12-?.?5=?.25", Lang::Fr, "378"),
        ("A.B+C=D.E+F.GH", Lang::Fr, ""),
    ];
    let all =
        drawings.map(|(text, lang, digits)| format!("# {text}\n{}", drawn(text, lang, digits)));
    insta::assert_snapshot!(all.join("\n"));
}

#[test]
fn a_word_of_a_crossed_grid_is_lit_from_its_column_too() {
    let puzzle = read("A+B=C; D+E=F; G+H=I; A+D=G; B+E=H; C+F=I").unwrap();
    let layout = layout(&puzzle, Lang::En, None);
    let [corner, centre] = [0, 2].map(|index| &layout.blocks[0].rows[index][index]);
    let column_a = [(9, 0)];
    assert!(layout.is_lit(corner, &column_a) && !layout.is_lit(centre, &column_a));
}

#[test]
fn the_rows_of_a_working_are_in_doubt_until_a_step_finds_its_zero() {
    use crate::cryptarithm::{puzzle::DigitSet, scene::Scene};
    let puzzle = read("AB*CDE=FGHI; rows AB, GB").unwrap();
    let mut scene = Scene { candidates: vec![DigitSet::below(10); 9], ..Scene::default() };
    let before = super::at_step(&puzzle, Lang::En, &scene);
    assert!(!before.blocks[0].is_line && before.loose_rows.is_some());
    scene.candidates[3] = DigitSet::only(0);
    let after = super::at_step(&puzzle, Lang::En, &scene);
    assert!(after.blocks != before.blocks && after.loose_rows.is_none());
}

#[test]
fn the_rows_of_a_working_are_placed_at_once_if_all_its_solutions_have_the_same_zeros() {
    let is_in_doubt = |text| {
        let puzzle = crate::reader::cryptarithm(text, Lang::En).unwrap();
        layout(&puzzle, Lang::En, None).loose_rows.is_some()
    };
    assert!(!is_in_doubt("?????/12=1??4; rows 12, 48, 48, 0"));
    assert!(!is_in_doubt("4?*???=8643; rows 43, 86"));
    // The multiplier is 201 or 210.
    assert!(is_in_doubt("4?*???=????; rows 43, 86"));
}

#[test]
fn a_sum_too_tall_for_a_screen_has_its_terms_on_a_line() {
    let is_line = |terms: usize| {
        let puzzle = read(&(vec!["AB"; terms].join("+") + "=CDE")).unwrap();
        layout(&puzzle, Lang::En, None).blocks[0].is_line
    };
    assert_eq!([12, 13].map(is_line), [false, true]);
}
