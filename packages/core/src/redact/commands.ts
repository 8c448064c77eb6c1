import { isHarmlessWord } from './harmless-values.js';
import { matchAt, replaceSpans, type Rule, type Span } from './rule.js';
import { bareSpan, quotedSpan } from './value-spans.js';

/** Flags that carry a secret only for certain programs. */
export interface SecretFlags extends Pick<Rule, 'samples' | 'counterSamples'> {
  /** A program's name or its beginning, with the subcommand where that matters. */
  programs: readonly string[];
  flags: readonly string[];
  /** `login`: the value is `user:password`. `attached`: it counts only with no space after the flag. */
  form?: 'login' | 'attached';
  /** Later flags of the same name belong to the command that this one runs. */
  once?: boolean;
}

export const SECRET_FLAGS: readonly SecretFlags[] = [
  {
    programs: ['curl'],
    flags: ['-u', '-su', '-sSu', '-U', '--user', '--proxy-user'],
    form: 'login',
    samples: [
      '+ curl -s -u ann:«hunter2» example.test',
      'curl --user "ann:«two words»"',
      'curl -u «abc123»: x',
    ],
    counterSamples: ['curl -u ann example.test', 'curl example.test && docker run -u 1000:1000 app'],
  },
  {
    programs: ['curl'],
    flags: ['-b'],
    samples: ["curl -b '«sid=abc»' example.test"],
    counterSamples: ['curl example.test | cut -b 1-20'],
  },
  {
    programs: ['mysql', 'mariadb'],
    flags: ['-p'],
    form: 'attached',
    samples: ['mysqldump -u root -p«hunter2» shop'],
    counterSamples: ['mysql -u root -p shop', 'docker run --name mysql -p3306:3306 mysql'],
  },
  {
    programs: ['sshpass', 'mongosh', 'mongodump', 'mongorestore', 'docker login', 'podman login', 'az login'],
    flags: ['-p'],
    once: true,
    samples: ['sshpass -p «hunter2» ssh -p 2222 host', 'docker login -u ann -p «hunter2»'],
    counterSamples: ['docker run -p 8080:80 app', 'mkdir -p build'],
  },
  {
    programs: ['redis-cli', 'valkey-cli'],
    flags: ['-a'],
    samples: ['redis-cli -p 6379 -a «hunter2» ping'],
    counterSamples: ['redis-cli ping; ls -a src'],
  },
  {
    programs: ['sqlcmd', 'mosquitto_'],
    flags: ['-P'],
    samples: ['sqlcmd -U sa -P «hunter2»'],
    counterSamples: ['sqlcmd -U sa -S db'],
  },
];

/** The same flags in printed shell lines. */
export const COMMAND_RULES: readonly Rule[] = SECRET_FLAGS.map((entry) => {
  const { programs, flags, form, samples, counterSamples } = entry;
  const anyFlag = new RegExp(` (?:${flags.join('|')})`);
  const pattern = new RegExp(
    `\\b(?<program>${programs.join('|')})|(?<stop> \\||&&|; )|${anyFlag.source}${form === 'attached' ? '(?! )' : '(?:[ =]|(?<! --[\\w-]+))'}`,
    'g',
  );
  const apply = (line: string, unfinished: boolean): string => {
    // Access logs name curl in every other line.
    if (!anyFlag.test(line)) return line;
    let inCommand = false;
    let readUpTo = 0;
    return replaceSpans(line, pattern, ({ groups }, valueStart) => {
      if (groups?.program || groups?.stop) inCommand = groups.program !== undefined;
      else if (inCommand && valueStart >= readUpTo && !matchAt(/-/y, line, valueStart)) {
        const value = quotedSpan(line, valueStart, false) ?? bareSpan(line, valueStart);
        readUpTo = value.end;
        inCommand = !entry.once;
        const part = secretPart(
          entry,
          line.slice(value.start, value.end),
          unfinished && value.end === line.length,
        );
        if (part) return [{ start: value.start + part.start, end: value.start + part.end }];
      }
      return [];
    });
  };
  return { name: `${programs[0]} ${flags[0]}`, triggers: programs, apply, samples, counterSamples };
});

/** The secret within the value of one of an entry's flags. */
export function secretPart({ form }: SecretFlags, value: string, unfinished = false): Span | undefined {
  const colon = form === 'login' ? value.indexOf(':') : -1;
  if (form === 'login' && colon < 0 && !unfinished) return undefined;
  // Some services take their key as the user, with an empty password.
  const span =
    colon === value.length - 1 ? { start: 0, end: colon } : { start: colon + 1, end: value.length };
  const isPortMapping = form !== 'login' && /^\d+:\d+$/.test(value);
  return isPortMapping || isHarmlessWord(value.slice(span.start, span.end)) ? undefined : span;
}
