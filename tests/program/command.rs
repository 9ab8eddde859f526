//! Runs the binary on pipes.

use serde_json::Value;

pub const BINARY: &str = env!("CARGO_BIN_EXE_recreo");

#[derive(Debug)]
pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Ran {
    pub fn events(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    pub fn events_of(&self, kind: &str) -> Vec<Value> {
        self.events().into_iter().filter(|event| event["event"] == kind).collect()
    }
}

pub fn command(arguments: &str) -> assert_cmd::Command {
    let mut command = assert_cmd::Command::new(BINARY);
    command.args(arguments.split_whitespace()).env("LC_ALL", "C").env_remove("LANGUAGE");
    command
}

pub fn finish(command: &mut assert_cmd::Command) -> Ran {
    let output = command.output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran { status: output.status.code().unwrap(), out, err }
}

pub fn run(arguments: &str, input: impl Into<Vec<u8>>) -> Ran {
    finish(command(arguments).write_stdin(input))
}
