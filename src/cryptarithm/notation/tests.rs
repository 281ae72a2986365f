use super::*;

#[test]
fn the_notation_reads_back() {
    for text in [
        "SEND+MORE=MONEY",
        "AMOUR+HAINE=NÉANT; U=9; AMOUR even; base 12; digits 0,2..9; no carry; min NEANT; find A+H",
        "(A+B)*C^2=DE//F%'12'; A<B<=C≠D",
        "A!+B!+C!=ABC",
        "???*??=?????; rows ????, ????; digits 2,3,5,7",
        "🍎🍌+🍌🍎=🍇🍇",
    ] {
        assert_eq!(write(&read(text).unwrap()), text);
    }
}
