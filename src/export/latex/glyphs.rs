//! Any text in the fonts that every TeX has. What they lack, such as 🍎, gets a framed letter.

use unicode_segmentation::UnicodeSegmentation;

use crate::{
    fraction::{self, Run},
    unicode::{composed, decomposed},
};

/// Each sign is followed by its command in mathematics.
const SIGNS: &str = r"×\times ÷\div −- ≠\neq ≤\leq ≥\geq << >> |\vert \\backslash ~\sim ⁻^- ±\pm
    √\surd ≈\approx ≡\equiv ·\cdot ′' →\to ←\leftarrow ↔\leftrightarrow ⇒\Rightarrow ↗\nearrow
    ↘\searrow ↙\swarrow ↖\nwarrow ✓\checkmark ✗\times □\square ■\blacksquare △\triangle
    ▲\blacktriangle ▽\triangledown ▼\blacktriangledown ◇\lozenge ◆\blacklozenge ○\bigcirc ●\bullet
    ★\bigstar ♠\spadesuit ♣\clubsuit ♡\heartsuit ♢\diamondsuit
    Γ\Gamma Δ\Delta Θ\Theta Λ\Lambda Ξ\Xi Π\Pi Σ\Sigma Υ\Upsilon Φ\Phi Ψ\Psi Ω\Omega
    Α\mathrm{A} Β\mathrm{B} Ε\mathrm{E} Ζ\mathrm{Z} Η\mathrm{H} Ι\mathrm{I} Κ\mathrm{K} Μ\mathrm{M}
    Ν\mathrm{N} Ο\mathrm{O} Ρ\mathrm{P} Τ\mathrm{T} Χ\mathrm{X}
    α\alpha β\beta γ\gamma δ\delta ε\varepsilon ζ\zeta η\eta θ\theta ι\iota κ\kappa λ\lambda μ\mu
    ν\nu ξ\xi οo π\pi ρ\rho σ\sigma ς\varsigma τ\tau υ\upsilon φ\varphi χ\chi ψ\psi ω\omega";

/// The Cyrillic font of the AMS, in the order of its slots. A dot is a slot that we do not use.
const CYRILLIC: &str = "ЊЉЏЭІЄЂЋњљџэієђћЮЖЙЁ..ЅЯюжйё..ѕя................................\
    .АБЦДЕФГХИЈКЛМНОПЧРСТУВЩШЫЗ...ЬЪ.абцдефгхијклмнопчрстувщшыз...ьъ";
const CYRILLIC_FONT: &str = r"\DeclareFontFamily{U}{wncy}{}
\DeclareFontShape{U}{wncy}{m}{n}{<->wncyr10}{}
\DeclareRobustCommand{\cyrillic}[1]{\mbox{\usefont{U}{wncy}{m}{n}\symbol{#1}}}
";

/// The Latin letters up to ž that the T1 fonts lack.
const NOT_IN_T1: &str = "ĦħĸĿŀŉŦŧ";
const PUNCTUATION: &str = "‘’“”–—…•€";

/// Remembers what the preamble will have to define.
#[derive(Default)]
pub struct Glyphs {
    has_cyrillic: bool,
    /// In capitals, in order of appearance.
    missing: Vec<String>,
}

impl Glyphs {
    pub fn escaped(&mut self, text: &str) -> String {
        text.graphemes(true).map(|glyph| self.glyph(glyph)).collect()
    }

    /// As [`Glyphs::escaped`], with each fraction stacked.
    pub fn stacked(&mut self, text: &str) -> String {
        let written = |run| match run {
            Run::Text(text) => self.escaped(text),
            Run::Fraction(above, below) => format!("\\ensuremath{{\\frac{{{above}}}{{{below}}}}}"),
        };
        fraction::runs(text).into_iter().map(written).collect()
    }

    /// Tries the glyph with its accents, then without.
    fn glyph(&mut self, glyph: &str) -> String {
        let is_sequence = glyph.contains('\u{200d}');
        let forms = [composed(glyph), decomposed(glyph)];
        let forms = forms.iter().filter_map(|form| form.chars().next());
        let known = forms.filter(|_| !is_sequence).find_map(|symbol| self.symbol(symbol));
        known.unwrap_or_else(|| {
            let glyph = glyph.to_uppercase();
            let rank = self.missing.iter().position(|known| *known == glyph).unwrap_or_else(|| {
                self.missing.push(glyph);
                self.missing.len() - 1
            });
            format!("\\sign{}{{}}", stand_in(rank))
        })
    }

    fn symbol(&mut self, symbol: char) -> Option<String> {
        let script = |digits: &str, mark: char| {
            digits.chars().position(|digit| digit == symbol).map(|digit| format!("{mark}{digit}"))
        };
        let sign = SIGNS.split_whitespace().find_map(|entry| entry.strip_prefix(symbol));
        let maths = sign.map(String::from).or_else(|| script("⁰¹²³⁴⁵⁶⁷⁸⁹", '^'));
        if let Some(command) = maths.or_else(|| script("₀₁₂₃₄₅₆₇₈₉", '_')) {
            return Some(format!("\\ensuremath{{{{}}{command}}}"));
        }
        Some(match symbol {
            '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{symbol}"),
            '^' => r"\textasciicircum{}".into(),
            '\u{a0}' | '\u{202f}' => "~".into(),
            _ if symbol.is_control() || symbol.is_whitespace() => " ".into(),
            ..='ž' if !NOT_IN_T1.contains(symbol) => symbol.into(),
            _ if PUNCTUATION.contains(symbol) => symbol.into(),
            _ => {
                let slot = CYRILLIC.chars().position(|letter| letter == symbol)?;
                self.has_cyrillic = true;
                format!("\\cyrillic{{{slot}}}")
            }
        })
    }

    /// Each stand-in is a command, so that it can be given a picture in one place.
    pub fn definitions(&self) -> String {
        let mut definitions = String::from(if self.has_cyrillic { CYRILLIC_FONT } else { "" });
        for (rank, glyph) in self.missing.iter().enumerate() {
            let name = stand_in(rank);
            definitions += &format!(
                "\\DeclareRobustCommand{{\\sign{name}}}{{{{\\fboxsep=1pt\\fbox{{{name}}}}}}} % {glyph}\n"
            );
        }
        definitions
    }
}

/// A, B… Z, AA, AB…
fn stand_in(rank: usize) -> String {
    let last = char::from(b'A' + (rank % 26) as u8);
    if rank < 26 { last.into() } else { format!("{}{last}", stand_in(rank / 26 - 1)) }
}
