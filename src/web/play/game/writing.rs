//! All that a player has written: in ink, then in pencil for each case that is being tried.

/// Names and values that the kind of puzzle chooses. An empty value rubs an entry out.
pub type Entries = Vec<(String, String)>;

/// Starts the name of an entry that opens a case: what comes after it is in pencil.
const CASE: &str = "case ";
/// Ends that name if the case will be rubbed out, so that its digits need belong to no solution.
const PASSING: &str = " passing";

/// In the order written. A name may come again in a later case, which then hides the earlier value.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Writing(Entries);

/// The entry that opens a case. `supposed` is markup.
pub fn case_entry(name: &str, supposed: &str, lasts: bool) -> (String, String) {
    (format!("{CASE}{name}{}", if lasts { "" } else { PASSING }), supposed.into())
}

fn in_force(entries: &[(String, String)]) -> Entries {
    let is_last = |&(rank, entry): &(usize, &(String, String))| {
        entries[rank + 1..].iter().all(|later| later.0 != entry.0)
    };
    entries.iter().enumerate().filter(is_last).map(|it| it.1.clone()).collect()
}

impl Writing {
    /// Each line is a name, a tab and a value.
    pub fn read<'a>(lines: impl Iterator<Item = &'a str>) -> Self {
        let pairs = lines.filter_map(|line| line.split_once('\t'));
        Self(pairs.map(|(name, value)| (name.into(), value.into())).collect())
    }

    /// Each line comes after its line break.
    pub fn lines(&self) -> String {
        self.0.iter().map(|(name, value)| format!("\n{name}\t{value}")).collect()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// What the board shows.
    pub fn entries(&self) -> Entries {
        in_force(&self.0)
    }

    /// What is meant to be part of a solution: all that comes before a case that will be rubbed out.
    pub fn lasting(&self) -> Entries {
        let end = self.0.iter().position(|it| it.0.starts_with(CASE) && it.0.ends_with(PASSING));
        in_force(&self.0[..end.unwrap_or(self.0.len())])
    }

    /// Empty where nothing is written.
    pub fn get(&self, name: &str) -> &str {
        self.0.iter().rfind(|entry| entry.0 == name).map_or("", |entry| &entry.1)
    }

    pub fn is_pencilled(&self, name: &str) -> bool {
        self.0.iter().skip_while(|it| !it.0.starts_with(CASE)).any(|it| it.0 == name)
    }

    /// The name of each case that is open, from the outermost, and what it supposes.
    pub fn cases(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().filter_map(|(name, supposed)| {
            Some((name.strip_prefix(CASE)?.trim_end_matches(PASSING), &supposed[..]))
        })
    }

    fn last_case(&self) -> Option<usize> {
        self.0.iter().rposition(|it| it.0.starts_with(CASE))
    }

    pub fn write(&mut self, (name, value): &(String, String)) {
        if self.get(name) != value {
            let start = self.last_case().filter(|_| !value.is_empty()).unwrap_or(0);
            self.0.extract_if(start.., |it| it.0 == *name).for_each(drop);
            self.0.extend((!value.is_empty()).then(|| (name.clone(), value.clone())));
        }
    }

    /// Rubs out the innermost case.
    pub fn take_back(&mut self) {
        self.0.truncate(self.last_case().unwrap_or(self.0.len()));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn taking_a_case_back_brings_back_what_its_pencil_covered() {
        let ink = Writing::read("M\t1\nnot S\t02".lines());
        let mut writing = ink.clone();
        writing.write(&case_entry("7.0", "If E = 5", false));
        [("E", "5"), ("not S", "023"), ("E", "6")]
            .iter()
            .for_each(|it| writing.write(&(it.0.into(), it.1.into())));
        assert_eq!((writing.get("not S"), writing.get("E")), ("023", "6"));
        assert!(writing.is_pencilled("E") && !writing.is_pencilled("M"));
        assert_eq!(writing.lasting(), ink.entries());
        writing.take_back();
        assert_eq!(writing, ink);
    }
}
