import { pattern } from '../../pattern.js';
import { placeOf, type Place } from './place.js';

const SOURCE_FILE =
  'js|mjs|cjs|jsx|ts|mts|cts|tsx|vue|svelte|astro|py|rb|erb|go|rs|java|kt|scala|cs|fs|c|h|cc|cpp|cxx|hpp|m|swift|php|pl|pm|t|lua|ex|exs|sh|css|scss|less|html|json|ya?ml|toml|sql|zig|dart|elm|gd|hs|ml|R|jl|tf|proto|tcl|awk|conf|ini|cfg|xml|md|rst';
const PATH = /(?:file:\/\/|[A-Z]:)?[\w./\\@~+-]{1,300}/;
const BEFORE = /(?:^(?:[a-z]\w+:(?!\/\/))?|[\s("'`[=<‘](?:package:|res:\/\/)?)/;
/** Any extension, but not the end of a host's name. */
const ANY_FILE = pattern`${PATH}\.(?!(?:com|org|net|io|dev|app|local|internal)\b)[A-Za-z]\w{0,9}`;
const COLUMN = /(?:(?:[:,.]|,? (?:at )?(?:col(?:umn)?|characters?|char|position):? )(?<column>\d+))?/;
const WORD_LINE =
  /["'`’)]?[,:]? +\(?(?:(?:on|at|in|near|around) )?\[?(?:[Ll]ine|[Ll]n|lineno)(?: number)?:? ?/;

/** A bare `name.ext:12` is also how hosts and loggers are written, so only a known extension makes it a place. */
const MENTIONS = [
  pattern`${BEFORE}(?<file>${PATH}\.${SOURCE_FILE}|${PATH}?\b[A-Z][a-z]{1,12}file)(?::\[?|\(| \((?=\d+[,:)])|#L?|${WORD_LINE})(?<line>\d+)${COLUMN}`,
  pattern`${BEFORE}(?<file>${ANY_FILE})(?:${WORD_LINE}|(?::|[([]| [([](?!\d+\.)|: )(?=\d+[:,.] ?\d)| (?=\d+[:,] ?\d)|(?<=\/[^\s/]+):|\((?=\d{1,4}\))|: ?(?=\d+: ))(?<line>\d+)${COLUMN}`,
  pattern`\b[Ll]ine (?<line>\d+)${COLUMN},? (?:of|in) (?:file )?["'\x60]?(?<file>${ANY_FILE})`,
  // Babel and Prettier put the message between the file and the position.
  pattern`(?:^|\s)(?<file>${ANY_FILE}): .{1,300} \((?<line>\d+):(?<column>\d+)\):?$`,
];
const MAY_MENTION = /\.[A-Za-z]\w{0,9}(?:[^\w.]{1,4}(?:\w+ ){0,3}\W?L?\d|: .*\d\))|[Ll]ine \d|file:\d/;

const FILE_ALONE = pattern`${BEFORE}(?<file>${PATH}\.${SOURCE_FILE}|${ANY_FILE}(?=["'\x60’:]))(?![\w(]|\.\w)`;
const LINE_ALONE = pattern`(?:\b[Ll]ine(?:no| number)?(?: *:)? |\[Line |^\W*#(?=\d+[-:])|^\s*> ?(?=\d+ *[|│])|\((?=\d+:\d+\))|(?:^|: |at )(?=[1-9]\d*:\d+(?:: | |$)))(?<line>\d+)${COLUMN}`;

/** Any file with a line number within a line, however the two are joined. */
export function parseMention(line: string): Place | undefined {
  if (line.length > 1000 || !MAY_MENTION.test(line)) return undefined;
  for (const regex of MENTIONS) {
    const groups = regex.exec(line)?.groups;
    if (groups) return placeOf(groups);
  }
  return undefined;
}

/** A place whose file and line are given apart, as in `a.dot: syntax error in line 2`. */
export function splitMention(lines: readonly string[], accept: (place: Place) => boolean): Place | undefined {
  const short = lines.slice(0, 12).map((line) => line.slice(0, 500));
  const marked = short.filter((_, at) => /^[\s|│]*[\^~]+\s*$/.test(short[at + 1] ?? ''));
  const position =
    short.map((line) => LINE_ALONE.exec(line)?.groups).find(Boolean) ??
    marked.map((line) => /^ *(?<line>\d+) ?[|│:]/.exec(line)?.groups).find(Boolean);
  if (!position) return undefined;
  const files = short.flatMap((line) => FILE_ALONE.exec(line)?.groups?.file ?? []);
  return files
    .map((file) => placeOf({ ...position, file }))
    .find((place) => accept(place) && !/^(?:Node\.js|\w+\.\w+\.\w+)$/.test(place.file));
}
