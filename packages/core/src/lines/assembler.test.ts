import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { LineAssembler } from './assembler.js';

const UP = '\x1b[1A';
const ERASE = '\x1b[2K';
const eraseLines = (count) => `${ERASE}${UP}`.repeat(count) + `${ERASE}\x1b[G`;

/** An assembler on a clock of its own, settled as often as the wrapper does. */
function screen(size) {
  const lines = [];
  const assembler = new LineAssembler((text) => lines.push(text));
  if (size) assembler.resize(size);
  let now = 1_000_000;
  return {
    lines,
    write(text, pause = 0) {
      assembler.write(typeof text === 'string' ? Buffer.from(text) : text, now);
      for (const end = now + pause; now < end;) assembler.settle((now += 50));
    },
    unfinished: () => assembler.unfinished(now).map(({ text }) => text),
    waiting: () => assembler.waiting(now),
    finish: () => (assembler.finish(), lines),
  };
}

function assemble(writes, { pause = 0, size } = {}) {
  const terminal = screen(size);
  for (const text of writes) terminal.write(text, pause);
  return terminal.finish();
}

describe('the line as last seen', () => {
  it.each([
    ['plain', 'a\n\n  b\t \nc', ['a', '', '  b\t ', 'c']],
    ['CRLF', 'a\r\nb\r\r\n', ['a', 'b']],
    ['colours', '\x1b[1;31mred\x1b[0m \x1b[38:5:1mtoo\x1b(B\x1b[m\n', ['red too']],
    ['progress', '10%\r55%\r100%\n', ['100%']],
    ['a shorter overwrite', 'hello world\rbye\n', ['byelo world']],
    ['padding', 'working...\rdone      \n', ['done']],
    ['backspace', 'ab\bc|\b/\n', ['ac/']],
    ['overstrike', 'N\bNA\bA\n', ['NA']],
    ['erase to the end', 'downloading\rok\x1b[K\n', ['ok']],
    ['erase from the start', 'abcdef\x1b[3G\x1b[1K\n', ['   def']],
    ['delete and insert', 'abcd\x1b[2G\x1b[2P\x1b[@X\n', ['aXd']],
    ['wide characters', 'abcdefg\r下载中\n', ['下载中g']],
    ['combining marks', 'abc\re\u0301\n', ['e\u0301bc']],
    ['a title', '\x1b]0;title\x07text\n', ['text']],
    ['a link', '\x1b]8;;https://example.com\x1b\\docs\x1b]8;;\x1b\\\n', ['docs']],
    ['an unended title', 'a\x1b]0;oops\nb\n', ['a', 'b']],
    ['other controls', 'a\x07\x00b\u009bc\n', ['abc']],
    ['an erased spinner', 'done\n⠋\x1b[1G\x1b[0K', ['done']],
    ['a saved cursor', 'n: \x1b[s1\x1b[u2\x1b[u3\n', ['n: 3']],
    ['a status bar', 'one\ntw\x1b7\x1b[24;0f\x1b[42m50%\x1b[K\x1b8o\n', ['one', 'two']],
    ['repaints that skip a row', '\x1b[H\x1b[2Ja 1\nb\n\x1b[Ha 2\n\n', ['a 2', 'b']],
    ['repaints from home', '\x1b[Ha 1\nb 1\n\x1b[Ha 2\nb 2\n', ['a 2', 'b 2']],
  ])('%s', (_, output, lines) => expect(assemble([output])).toEqual(lines));

  it.each(['\x1bc', '\x1b[2J\x1b[3J\x1b[H', '\x1b[H\x1b[2J', '\n\n\n\x1b[1;1H\x1b[0J', '\x1b[999A\x1b[J'])(
    'loses nothing to the clear %j',
    (clear) => {
      const output = `${clear}Error: x\n`.repeat(3) + `${clear}ok\n`;
      for (const size of [undefined, { columns: 80, rows: 2 }]) {
        expect(assemble([output], { size })).toEqual(['Error: x', 'Error: x', 'Error: x', 'ok']);
      }
    },
  );

  it('keeps the last state of the alternate screen', () => {
    const writes = ['before\n', '\x1b[?1049h\x1b[Hone\x1b[5;1Hmode a', '\x1b[5;6Hb', '\x1b[?1049lafter\n'];
    expect(assemble(writes, { pause: 30_000 })).toEqual(['before', 'one', 'mode b', 'after']);
  });

  it('cuts a long line with a marker, between characters', () => {
    const [line, next] = assemble(['x'.repeat(65_535), '😀'.repeat(50_000), '\nnext\n']);
    expect(line).toBe(`${'x'.repeat(65_535)}… [line cut: 100000 more characters]`);
    expect(next).toBe('next');
    expect(assemble([`${'x'.repeat(65_536)}\n`])).toEqual(['x'.repeat(65_536)]);
  });
});

describe('redraws', () => {
  const steps = [1, 2, 3, 4, 5, 6];
  const frames = steps.map((n) => `${n > 1 ? eraseLines(2) : ''}build ${n}\ntest ${n}\n`);

  it('stores only the last of quick frames', () => {
    expect(assemble(frames, { pause: 50 })).toEqual(['build 6', 'test 6']);
  });

  it('stores only the last of slow frames under a hidden cursor', () => {
    expect(assemble(['\x1b[?25l', ...frames], { pause: 1000 })).toEqual(['build 6', 'test 6']);
  });

  it.each([300, 2000, 8000])('stores the first and the last of unannounced frames %i ms apart', (pause) => {
    expect(assemble(frames, { pause })).toEqual(['build 1', 'test 1', 'build 6', 'test 6']);
  });

  it('shows a frame as unfinished, and makes it final once redraws stop', () => {
    const terminal = screen();
    for (const frame of frames) terminal.write(frame, 50);
    terminal.write('', 200);
    expect([terminal.lines, terminal.unfinished()]).toEqual([[], ['build 6', 'test 6']]);
    terminal.write('', 1500);
    expect([terminal.lines, terminal.unfinished(), terminal.waiting()]).toEqual([
      ['build 6', 'test 6'],
      [],
      false,
    ]);
  });

  it('lets lines that are printed above a frame through at once', () => {
    const terminal = screen();
    for (const n of steps) terminal.write(`${n > 1 ? eraseLines(1) : ''}passed ${n}\n${n} of 6\n`, 50);
    expect(terminal.lines).toEqual(expect.arrayContaining(['passed 1', 'passed 4']));
    expect(terminal.finish()).toEqual([...steps.map((n) => `passed ${n}`), '6 of 6']);
  });

  it('follows single rows that change, and returns to ordinary lines after them', () => {
    const terminal = screen();
    const row = (up, text) => `\x1b[${up}A${ERASE}\r${text}\r\x1b[${up}B`;
    terminal.write(['a', 'b', 'c'].map((id) => `\n${row(1, `${id}: Waiting`)}`).join(''), 500);
    for (const [up, id] of [
      [1, 'c'],
      [2, 'b'],
      [3, 'a'],
    ]) {
      for (const n of steps) terminal.write(row(up, `${id}: ${n} MB`), n === 3 ? 4000 : 200);
      terminal.write(row(up, `${id}: Done`), 200);
    }
    terminal.write('Pulled\n', 100);
    expect(terminal.lines).toEqual(['a: Done', 'b: Done', 'c: Done', 'Pulled']);
  });

  it('counts the rows that a long line wraps over', () => {
    const output = `keep\n${'x'.repeat(25)}\n${eraseLines(3)}done\n`;
    expect(assemble([output], { size: { columns: 10, rows: 24 } })).toEqual(['keep', 'done']);
  });

  it('makes an ordinary line final within 100 ms, and shows a prompt meanwhile', () => {
    const terminal = screen();
    terminal.write('ready\nName: ', 100);
    expect([terminal.lines, terminal.unfinished(), terminal.waiting()]).toEqual([
      ['ready'],
      ['Name: '],
      false,
    ]);
    terminal.write('Ada\n', 100);
    expect([terminal.lines, terminal.unfinished()]).toEqual([['ready', 'Name: Ada'], []]);
  });
});

describe('any bytes', () => {
  const sequences = [
    'A',
    '2A',
    'B',
    '3C',
    'D',
    'E',
    'F',
    '4G',
    'H',
    '2;3H',
    'J',
    '2J',
    'K',
    '1K',
    '2K',
    'P',
    '@',
  ];
  const modes = ['X', 's', 'u', '31m', '?25l', '?25h', '?1049h', '?1049l', ''];
  const piece = fc.oneof(
    fc.constantFrom('a', 'word ', '\n', '\n', '\r\n', '\r', '\b', '\t', 'é', '数', '😀', '\u0301'),
    fc.constantFrom(...[...sequences, ...modes].map((end) => `\x1b[${end}`)),
    fc.constantFrom(
      '\x1b',
      '\x1b]0;t',
      '\x07',
      '\x1b\\',
      '\x1b7',
      '\x1b8',
      '\x1bM',
      '\x1b(B',
      'x\n'.repeat(230),
    ),
    fc.uint8Array({ maxLength: 3 }),
  );
  const output = fc
    .array(piece, { maxLength: 60, size: 'max' })
    .map((pieces) => Buffer.concat(pieces.map((one) => Buffer.from(one))));
  const cutAt = (bytes, cuts) => {
    const ends = [...cuts.map((cut) => cut % (bytes.length + 1)).sort((a, b) => a - b), bytes.length];
    return ends.map((end, index) => bytes.subarray(ends[index - 1] ?? 0, end));
  };

  it('give the same lines wherever they are cut', () => {
    const property = fc.property(output, fc.array(fc.nat()), (bytes, cuts) => {
      const whole = assemble([bytes]);
      expect(assemble(cutAt(bytes, cuts))).toEqual(whole);
      expect(assemble([...bytes].map((byte) => Uint8Array.of(byte)))).toEqual(whole);
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });

  it('give clean text at any pace', () => {
    const property = fc.property(output, fc.array(fc.nat()), fc.nat(1500), (bytes, cuts, pause) => {
      const text = assemble(cutAt(bytes, cuts), { pause, size: { columns: 7, rows: 5 } }).join('');
      expect(text).not.toMatch(/[\x00-\x08\x0a-\x1f\x7f-\x9f]/);
      expect(text.isWellFormed()).toBe(true);
    });
    fc.assert(property, { seed: 2, numRuns: 500 });
  });

  // Work that grew with the line's length would take hours here, and so meet the test's time limit.
  it.each([
    '\rx',
    '\b',
    '\r\x1b[P',
    '\r\x1b[@',
    '\x1b[9999C.',
    '\x1b[D\x1b[1K',
    '\n\x1b[A',
    '\u0301',
    '\x1b[1',
  ])('cost little each when %j repeats on a long line', (unit) => {
    const lines = assemble(['y'.repeat(60_000), unit.repeat(100_000)], { size: { columns: 80, rows: 24 } });
    expect(lines.length).toBeLessThanOrEqual(100_000);
    expect(lines.every((line) => line.length < 65_600)).toBe(true);
  });
});

it.each([
  ['a frame', '\x1b[?25l Test Files 0 passed (2)\n', true],
  ['a frame that replaced another', 'one\n\x1b[1A\x1b[Ktwo\n', true],
  ['a progress bar', '10% passed\r20% passed', true],
  ['a prompt', 'Continue? ', undefined],
  ['the prompt of readline', '\x1b[1G\x1b[0J> \x1b[3G', undefined],
])('tells whether %s is being redrawn', (_, output, redrawn) => {
  const assembler = new LineAssembler(() => {});
  assembler.write(Buffer.from(output), 0);
  assembler.settle(500);
  expect(assembler.unfinished(500).map((line) => line.redrawn)).toEqual([redrawn]);
  assembler.settle(1500);
  expect(assembler.unfinished(1500).filter((line) => line.redrawn)).toEqual([]);
});
