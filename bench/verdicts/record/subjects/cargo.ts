import { homedir } from 'node:os';
import { join } from 'node:path';
import { replace, type Subject } from '../script.js';
import { scenarioCases, type Scenario } from '../servers/scenario.js';

const PORT = 4384;

const CRATE = {
  '.gitignore': 'target\nCargo.lock\n',
  'Cargo.toml': '[package]\nname = "shop"\nversion = "0.1.0"\nedition = "2021"\n',
};

const SERVER = `use std::{io::Write, net::TcpListener};

fn main() {
    let port: u16 = ${PORT};
    let listener = TcpListener::bind(("127.0.0.1", port)).unwrap();
    println!("Listening on http://localhost:{port}");
    for mut stream in listener.incoming().flatten() {
        let _ = stream.write_all(b"HTTP/1.1 204 No Content\\r\\n\\r\\n");
    }
}
`;
const MISTYPED = replace(SERVER, `= ${PORT}`, `= "${PORT}"`);

const failed = [{ until: /could not compile/ }, { pause: 500 }];
const run = { start: 'cargo run' };

const compileError: Scenario = {
  bug: 'compile error',
  error: 'mismatched types',
  files: { ...CRATE, 'src/main.rs': MISTYPED },
  show: failed,
  edits: [
    {
      edit: 'fix',
      fixed: true,
      write: { 'src/main.rs': SERVER },
      then: [run, { until: /Listening on/ }, { pause: 3000 }],
    },
    {
      edit: 'comment',
      fixed: false,
      write: { 'src/main.rs': `// The shop.\n${MISTYPED}` },
      then: [run, ...failed],
    },
    {
      edit: 'syntax error',
      fixed: false,
      write: { 'src/main.rs': `${MISTYPED}}\n` },
      then: [run, ...failed],
    },
    { edit: 'none', fixed: false, then: [run, ...failed] },
  ],
};

const TARGET = `#[test]
fn without_a_discount() {
    assert_eq!(total(500, None), 500);
}
`;
const LIBRARY = `pub fn total(sum: u32, percent: Option<u32>) -> u32 {
    sum - sum * percent.unwrap() / 100
}

#[test]
fn with_a_discount() {
    assert_eq!(total(500, Some(10)), 450);
}

${TARGET}`;

const test = (edit: string, fixed: boolean, source: string) => ({
  edit,
  fixed,
  write: { 'src/lib.rs': source },
  then: [{ run: 'cargo test' }],
});

const failingTest: Scenario = {
  bug: 'panic',
  error: 'called `Option::unwrap()` on a `None` value',
  files: { ...CRATE, 'src/lib.rs': LIBRARY },
  show: [{ until: /error: test failed/ }, { pause: 500 }],
  edits: [
    test('fix', true, replace(LIBRARY, 'unwrap()', 'unwrap_or(0)')),
    test('comment', false, `// Prices are in cents.\n${LIBRARY}`),
    test('skip', false, replace(LIBRARY, TARGET, `#[ignore]\n${TARGET}`)),
    test('xfail', false, replace(LIBRARY, TARGET, `#[should_panic]\n${TARGET}`)),
    test('deletion', false, replace(LIBRARY, TARGET, '')),
  ],
};

export const cargo: Subject = {
  name: 'cargo',
  versions: { cargo: 'cargo --version' },
  port: PORT,
  env: { RUSTUP_HOME: process.env.RUSTUP_HOME ?? join(homedir(), '.rustup'), CARGO_NET_OFFLINE: 'true' },
  cases: [
    ...scenarioCases({ label: 'cargo run', command: 'cargo run', mode: 'pipe' }, [compileError]),
    ...scenarioCases({ label: 'cargo test', command: 'cargo test', mode: 'pipe' }, [failingTest]),
  ],
};
