//! Drives the binary as a user or a script does.

mod cases;
mod files;
mod manual;
mod usage;

use std::{
    io::Write,
    process::{Command, Stdio},
};

use serde_json::Value;

struct Run {
    status: i32,
    out: String,
    err: String,
}

fn retenue(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_retenue"));
    command.args(arguments).env("LC_ALL", "C");
    piped(command)
}

fn piped(mut command: Command) -> Command {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn finish(mut command: Command, input: &[u8]) -> Run {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { status: output.status.code().expect("ended by a signal"), out, err }
}

fn run(arguments: &[&str]) -> Run {
    finish(retenue(arguments), b"")
}

fn solve(text: &str) -> Run {
    run(&["solve", "--json", "--limit", "5", "--", text])
}

impl Run {
    fn objects(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    fn object(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("{}{}", self.out, self.err))
    }
}
