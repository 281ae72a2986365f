//! The sessions printed in the manual are what the program prints.

use crate::run;

#[test]
fn the_manual_is_true() {
    let manual = include_str!("../../docs/command-line.md");
    let sessions: Vec<_> = manual.split("```console\n$ retenue ").skip(1).collect();
    assert!(!sessions.is_empty());
    for session in sessions {
        let (command, printed) = session.split("```").next().unwrap().split_once('\n').unwrap();
        let (options, puzzle) = command.split_once(" '").unwrap();
        let mut arguments: Vec<_> = options.split(' ').collect();
        arguments.push(puzzle.trim_end_matches('\''));
        let run = run(&arguments);
        assert_eq!(run.out + &run.err, printed, "{command}");
    }
}
