//! Solutions as a table that a spreadsheet opens without running any of it.

use crate::{
    cryptarithm::{
        notation::Writer,
        puzzle::{Cryptarithm, Unknown},
    },
    language::Lang,
};

/// Without it, Excel reads the file in the system's own encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// A row for each solution: its arithmetic, then the digit of each letter.
pub fn of_cryptarithm(puzzle: &Cryptarithm, solutions: &[Vec<u8>], lang: Lang) -> String {
    let mut header = vec![String::from("solution")];
    for unknown in &puzzle.unknowns {
        if let Unknown::Letter { key } = unknown {
            header.push(key.clone());
        }
    }
    let mut table = String::from(BYTE_ORDER_MARK) + &record(&header, lang);
    for digits in solutions {
        let mut fields = vec![Writer::typeset(puzzle).with(digits).arithmetic(lang)];
        let letters = (0..digits.len()).filter(|&unknown| puzzle.is_letter(unknown));
        fields.extend(letters.map(|unknown| digits[unknown].to_string()));
        table.push_str(&record(&fields, lang));
    }
    table
}

/// A row for each solution, from the texts of its cells in reading order.
pub fn of_squares(solutions: &[Vec<String>], lang: Lang) -> String {
    let cells = solutions.first().map_or(0, Vec::len);
    let name = |cell: usize| {
        let [row, column] =
            [cell / cells.isqrt(), cell % cells.isqrt()].map(|index| (index + 1).to_string());
        lang.fill("row {0} column {1}", "ligne {0} colonne {1}", &[&row, &column])
    };
    let mut table =
        String::from(BYTE_ORDER_MARK) + &record(&(0..cells).map(name).collect::<Vec<_>>(), lang);
    solutions.iter().for_each(|cells| table.push_str(&record(cells, lang)));
    table
}

/// French spreadsheets expect semicolons, since their decimal mark is the comma.
fn record(fields: &[String], lang: Lang) -> String {
    fields.iter().map(|text| field(text)).collect::<Vec<_>>().join(lang.pick(",", ";")) + "\r\n"
}

fn field(text: &str) -> String {
    let magnitude = text.trim_start_matches(['-', '−', '+']);
    let is_number = magnitude.starts_with(|first: char| first.is_ascii_digit())
        && magnitude.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.' || byte == b',');
    let mut field = match is_number {
        true if text.starts_with(['-', '−']) => ["-", magnitude].concat(),
        true => magnitude.into(),
        // An apostrophe keeps a formula from running, and 3/8 from becoming a date.
        false
            if text.starts_with(['=', '+', '-', '@', '\t', '\r'])
                || text.contains('/') && !text.contains('=') =>
        {
            ["'", text].concat()
        }
        false => String::from(text),
    };
    if field.contains([',', ';', '"', '\n', '\r']) {
        field = ["\"", &field.split('"').collect::<Vec<_>>().join("\"\""), "\""].concat();
    }
    field
}
