//! Answers one puzzle, or a file of them on all cores, in the order of its lines.

use std::{
    collections::BTreeMap,
    io::{self, BufWriter, IsTerminal, Stdout, Write},
    path::Path,
    sync::{Condvar, Mutex, MutexGuard, PoisonError, mpsc},
    thread,
    time::Duration,
};

use indicatif::{ProgressBar, ProgressStyle};

use super::{
    Puzzles, comments,
    lines::{Line, Lines},
    report::{self, Exit, check_written, complain},
};
use crate::{language::Lang, refusal::Refusal};

/// An answer longer than this waits for its turn and then streams, so that memory stays flat.
const BUFFER_BYTES: usize = 1 << 16;
/// How many answers may wait behind a slow puzzle.
const MAX_WAITING: usize = 4096;
/// How often the output is flushed and the progress is drawn.
const TICK: Duration = Duration::from_millis(50);

type Answer<'a> = &'a (dyn Fn(&str, Lang, &mut Output) -> Result<Exit, Refusal> + Sync);

/// Where one puzzle's answer is written.
pub struct Output<'a> {
    pub bytes: Vec<u8>,
    turn: usize,
    printer: &'a Printer,
}

struct Printer {
    queue: Mutex<Queue>,
    turn_changed: Condvar,
    progress: Option<ProgressBar>,
}

struct Queue {
    stdout: BufWriter<Stdout>,
    turn: usize,
    /// For each later turn, its output and its complaint.
    waiting: BTreeMap<usize, (Vec<u8>, String)>,
    /// Threads that sleep until the turn changes.
    sleepers: usize,
    exit: Exit,
}

struct Batch<'a> {
    printer: Printer,
    answer: Answer<'a>,
    as_json: bool,
    lang: Lang,
}

pub fn run(puzzles: &Puzzles, answer: Answer) -> Exit {
    let (as_json, lang) = (puzzles.voice.json, puzzles.voice.lang());
    let shows_progress = puzzles.file.is_some() && io::stderr().is_terminal();
    let batch = Batch { printer: Printer::new(shows_progress), answer, as_json, lang };
    let (finished, clock) = mpsc::channel::<()>();
    let outcome = thread::scope(|scope| {
        let printer = &batch.printer;
        scope.spawn(move || {
            while clock.recv_timeout(TICK) == Err(mpsc::RecvTimeoutError::Timeout) {
                printer.flush();
            }
        });
        let _finished = finished;
        match &puzzles.file {
            Some(path) => batch.file(path).map_err(|error| report::unreadable(path, &error, lang)),
            None => {
                batch.one(0, puzzles.puzzle.as_deref().unwrap_or_default(), None);
                Ok(())
            }
        }
    });
    batch.printer.progress.iter().for_each(ProgressBar::finish_and_clear);
    batch.printer.flush();
    if outcome.is_ok() && lock(&batch.printer.queue).turn == 0 {
        complain(&format!("retenue: {}\n", crate::text::command_line::no_puzzle(lang)));
    }
    match outcome {
        Ok(()) => lock(&batch.printer.queue).exit,
        Err(refusal) => report::refuse(&refusal, as_json, lang),
    }
}

impl Batch<'_> {
    fn file(&self, path: &Path) -> io::Result<()> {
        let lines = Lines::open(path, comments::in_puzzle)?;
        let progress = self.printer.progress.as_ref();
        if let (Some(progress), Some(size)) = (progress, lines.size) {
            progress.set_length(size);
            progress.set_style(
                ProgressStyle::with_template("{wide_bar} {percent}%")
                    .unwrap_or(ProgressStyle::default_bar()),
            );
        }
        let source = Mutex::new((lines, 0));
        let work = || loop {
            let (Line { number, text }, turn) = {
                let (lines, turns) = &mut *lock(&source);
                let Some(line) = lines.next().transpose()? else { return io::Result::Ok(()) };
                progress.inspect(|progress| progress.set_position(lines.bytes_read));
                *turns += 1;
                (line, *turns - 1)
            };
            self.one(turn, &text, Some(number));
        };
        thread::scope(|scope| {
            let cores = thread::available_parallelism().map_or(1, usize::from);
            let others: Vec<_> = (1..cores).map(|_| scope.spawn(work)).collect();
            let mine = work();
            others.into_iter().flat_map(|other| other.join()).fold(mine, Result::and)
        })
    }

    fn one(&self, turn: usize, text: &str, line: Option<usize>) {
        let mut output = Output { bytes: Vec::with_capacity(512), turn, printer: &self.printer };
        if turn > 0 && !self.as_json {
            output.push("\n");
        }
        let mut complaint = String::new();
        let exit = (self.answer)(text, self.lang, &mut output).unwrap_or_else(|refusal| {
            output.bytes.clear();
            if self.as_json {
                output.push(&report::in_json(&refusal, line));
            } else {
                complaint = report::in_words(&refusal, text, line, self.lang);
            }
            Exit::BadInput
        });
        self.printer.finish(turn, output.bytes, complaint, exit);
    }
}

impl Output<'_> {
    pub fn push(&mut self, text: &str) {
        self.bytes.extend_from_slice(text.as_bytes());
    }

    pub fn line(&mut self, text: &str) {
        self.push(text);
        self.push("\n");
    }

    pub fn push_json(&mut self, value: &(impl serde::Serialize + ?Sized)) {
        check_written(serde_json::to_writer(&mut self.bytes, value).map_err(io::Error::from));
    }

    /// Passes on what is written so far, if it is this puzzle's turn or there is too much to keep.
    pub fn stream(&mut self) {
        let is_full = self.bytes.len() > BUFFER_BYTES;
        let mut queue = self.printer.wait_until(&|queue| !is_full || queue.turn == self.turn);
        if queue.turn == self.turn {
            self.printer.write(&mut queue, &self.bytes, "");
            self.bytes.clear();
        }
    }
}

impl Printer {
    fn new(shows_progress: bool) -> Self {
        let stdout = BufWriter::with_capacity(BUFFER_BYTES, io::stdout());
        let queue =
            Queue { stdout, turn: 0, waiting: BTreeMap::new(), sleepers: 0, exit: Exit::Answered };
        let progress = shows_progress.then(ProgressBar::new_spinner);
        Self { queue: Mutex::new(queue), turn_changed: Condvar::new(), progress }
    }

    fn wait_until(&self, is_ready: &dyn Fn(&Queue) -> bool) -> MutexGuard<'_, Queue> {
        let mut queue = lock(&self.queue);
        while !is_ready(&queue) {
            queue.sleepers += 1;
            queue = self.turn_changed.wait(queue).unwrap_or_else(PoisonError::into_inner);
            queue.sleepers -= 1;
        }
        queue
    }

    fn finish(&self, turn: usize, bytes: Vec<u8>, complaint: String, exit: Exit) {
        let queue = &mut *self.wait_until(&|queue| turn < queue.turn + MAX_WAITING);
        queue.exit = queue.exit.max(exit);
        queue.waiting.insert(turn, (bytes, complaint));
        while let Some((bytes, complaint)) = queue.waiting.remove(&queue.turn) {
            self.write(queue, &bytes, &complaint);
            queue.turn += 1;
        }
        if queue.sleepers > 0 {
            self.turn_changed.notify_all();
        }
    }

    fn write(&self, queue: &mut Queue, bytes: &[u8], complaint: &str) {
        let must_flush = !complaint.is_empty() || self.progress.is_some();
        let mut write = || {
            check_written(queue.stdout.write_all(bytes));
            if must_flush {
                check_written(queue.stdout.flush());
                complain(complaint);
            }
        };
        match &self.progress {
            Some(progress) if io::stdout().is_terminal() || !complaint.is_empty() => {
                progress.suspend(write)
            }
            _ => write(),
        }
    }

    fn flush(&self) {
        check_written(lock(&self.queue).stdout.flush());
        self.progress.iter().filter(|progress| !progress.is_finished()).for_each(ProgressBar::tick);
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
