//! The lines of a text file however it was saved: UTF-8, UTF-16 or Windows-1252, with any line ends.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Read},
    path::Path,
};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::refusal::MAX_CHARACTERS;

/// Enough to hold a line that is just too long. The rest of a longer one is not kept.
const MAX_LINE_BYTES: usize = 4 * (MAX_CHARACTERS + 1);

/// A line that is not empty once its comment is removed.
pub struct Line {
    /// Counted from 1.
    pub number: usize,
    pub text: String,
}

/// Where the comment of a line starts.
type Comment = fn(&str) -> Option<usize>;

pub struct Lines {
    comment: Comment,
    reader: Box<dyn BufRead + Send>,
    encoding: &'static Encoding,
    number: usize,
    after_return: bool,
    /// The last line was cut short, and the reader is still in it.
    is_overlong: bool,
    longest: usize,
    pub bytes_read: u64,
    /// Unknown for a pipe.
    pub size: Option<u64>,
}

impl Lines {
    /// `-` is standard input.
    pub fn open(path: &Path, comment: Comment) -> io::Result<Self> {
        if path == Path::new("-") {
            return Self::new(Box::new(BufReader::new(io::stdin())), None, comment);
        }
        let file = File::open(path)?;
        let size = Some(file.metadata()?).filter(|data| data.is_file()).map(|data| data.len());
        Self::new(Box::new(BufReader::new(file)), size, comment)
    }

    /// Keeps this many bytes of a line, for lists that are not of puzzles.
    pub fn with_longest(self, longest: usize) -> Self {
        Self { longest, ..self }
    }

    fn new(
        mut reader: Box<dyn BufRead + Send>,
        size: Option<u64>,
        comment: Comment,
    ) -> io::Result<Self> {
        let start = reader.fill_buf()?;
        let zeros =
            |parity| start.iter().skip(parity).step_by(2).filter(|&&byte| byte == 0).count();
        // Without a byte order mark, UTF-16 shows by the zero half of each sign and line break.
        let (encoding, mark) = Encoding::for_bom(start).unwrap_or(match (zeros(0), zeros(1)) {
            (even, odd) if odd > even && odd * 32 > start.len() => (UTF_16LE, 0),
            (even, odd) if even > odd && even * 32 > start.len() => (UTF_16BE, 0),
            _ => (UTF_8, 0),
        });
        reader.consume(mark);
        Ok(Self {
            comment,
            reader,
            encoding,
            number: 0,
            after_return: false,
            is_overlong: false,
            longest: MAX_LINE_BYTES,
            bytes_read: 0,
            size,
        })
    }

    /// Reads up to the next line end or the longest length, and says which line end it met.
    fn read_to_break(&mut self, bytes: &mut Vec<u8>) -> io::Result<Option<u8>> {
        let is_break = |byte: u8| byte == b'\n' || byte == b'\r';
        while bytes.len() < self.longest {
            if self.encoding == UTF_8 {
                let buffer = self.reader.fill_buf()?;
                let length = buffer.iter().position(|&byte| is_break(byte)).unwrap_or(buffer.len());
                let ending = buffer.get(length).copied();
                bytes.extend_from_slice(&buffer[..length]);
                self.reader.consume(length + usize::from(ending.is_some()));
                if ending.is_some() || length == 0 {
                    return Ok(ending);
                }
            } else {
                let start = bytes.len();
                self.reader.by_ref().take(2).read_to_end(bytes)?;
                let ending = match bytes[start..] {
                    [low, 0] if self.encoding == UTF_16LE && is_break(low) => low,
                    [0, low] if self.encoding == UTF_16BE && is_break(low) => low,
                    [_, _] => continue,
                    _ => return Ok(None),
                };
                bytes.truncate(start);
                return Ok(Some(ending));
            }
        }
        Ok(None)
    }

    fn next_line(&mut self) -> io::Result<Option<Line>> {
        let mut bytes = Vec::new();
        loop {
            bytes.clear();
            let ending = self.read_to_break(&mut bytes)?;
            self.bytes_read += bytes.len() as u64 + 1;
            if bytes.is_empty() && ending.is_none() {
                return Ok(None);
            }
            let completes_break = self.after_return && bytes.is_empty() && ending == Some(b'\n');
            self.after_return = ending == Some(b'\r');
            let was_overlong = std::mem::replace(&mut self.is_overlong, ending.is_none());
            if completes_break || was_overlong {
                continue;
            }
            self.number += 1;
            let mut text = self.decode(&bytes);
            text.truncate((self.comment)(&text).unwrap_or(text.len()));
            // A spreadsheet saves an empty row as its separators, and DOS ends a file with Ctrl-Z.
            let is_filler =
                |symbol: char| symbol.is_whitespace() || ",;\"\u{feff}\u{1a}".contains(symbol);
            if !text.chars().all(is_filler)
                || bytes.len() >= self.longest && text.len() > MAX_CHARACTERS
            {
                return Ok(Some(Line { number: self.number, text }));
            }
        }
    }

    /// A line that is not UTF-8 is Windows-1252, unless it was only cut inside a character.
    fn decode(&self, bytes: &[u8]) -> String {
        let is_legacy =
            self.encoding == UTF_8 && str::from_utf8(bytes).is_err() && bytes.len() < self.longest;
        let encoding = if is_legacy { WINDOWS_1252 } else { self.encoding };
        encoding.decode_without_bom_handling(bytes).0.into_owned()
    }
}

impl Iterator for Lines {
    type Item = io::Result<Line>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_line().transpose()
    }
}
