import { pattern } from '../../pattern.js';
import { memoize } from '../../memoize.js';
import type { Place } from './place.js';

const LIBRARY_FILE = pattern`
  (?:^|\/)(?:node_modules|site-packages|dist-packages|vendor|gems|\.cargo|\.rustup|\.yarn|\.pnpm|bower_components|_deps)\/
  |^(?:node:|internal\/|ext:|bun:|deno:|native|<|\[|https?:\/\/(?:deno\.land|jsr\.io)|\/rustc\/|library\/(?:std|core|alloc)\/|_testmain\.go|vg_replace_|undefined$|\(eval)
  |^\/(?:usr\/(?:local\/)?(?:lib|lib64|share|include|go|bin)|lib|lib64|System|Library|Applications|opt\/homebrew|nix\/store)\/
  |\/[lL]ib\/(?:python\d|pypy|ruby\/|perl5\/)|\/Python\d+\/[lL]ib\/|\/include\/c\+\+\/|\/pkg\/mod\/|^\w[^:]*\/\w+\.(?:pyx|pxi)$|\/libsanitizer\/|compiler-rt\/|(?:^|\/)(?:sysdeps|csu|nptl|deps\/(?:uv|v8))\/
  |(?:^|\/go[^/]*\/(?:[^/]+\/){0,2}src\/|\/libexec\/src\/)(?:runtime|testing|net|reflect|sync|internal|os|database|encoding|log)\/[\w/]+\.(?:go|s)$
  |^(?:\/_\/src\/|webpack\/(?:runtime|bootstrap))|^(?:\/bin\/)?(?:ba|da|z)?sh$|\/dist\/trace-preload\.cjs$`;

const LIBRARY_CODE = pattern`^(?:
  (?:[\w.@-]*\/+)?(?:java|javax|jakarta|jdk|sun|com\.sun|kotlin|kotlinx|scala|groovy|android|androidx|junit|reactor|okhttp3|akka|ch\.qos
    |org\.(?:springframework|apache|junit|opentest4j|assertj|hamcrest|mockito|testng|hibernate|eclipse|gradle|codehaus|postgresql|h2|sqlite|slf4j|jboss|glassfish)
    |com\.(?:fasterxml|google|zaxxer|mysql|mongodb|intellij|android)|io\.(?:netty|grpc|vertx|quarkus|micronaut|undertow|ktor)|System|Microsoft|Xunit|NUnit)\.
  |(?:elixir|stdlib|kernel|ex_unit)$
)`;

const BUILD_HASH =
  /[.-]([\w-]{8}|[\da-f]{6,32}|[A-Za-z\d]{9,22})(?=(?:\.chunk|\.bundle|\.min)?\.(?:[cm]?js|css)\b)/g;
/** Hex, or letters that change their case or meet a digit more often than a name's do. */
const IS_RANDOM =
  /^(?=.*\d)[\da-f]+$|^[A-Z\d]{8}$|^(?=.{8}$)(?=.*[A-Z])(?:.*\d|.+[A-Z].*[A-Z]|[A-Z]{2})|\d[A-Za-z]+\d.*[A-Za-z]/;

/** Whether a frame lies in a runtime or a dependency. `file` may be as printed. */
export function isLibrary({ file, name }: Place, cwd?: string): boolean {
  if (file === '' || LIBRARY_CODE.test(name)) return true;
  return isLibraryFile(relativePath(file, cwd));
}

// Go projects have an `internal` folder of their own; old Node.js named its modules so.
const isLibraryFile = memoize(
  (path) =>
    LIBRARY_FILE.test(path.replaceAll('\\', '/')) && !(path.startsWith('internal/') && !path.endsWith('.js')),
);

/** A printed path or file URL as a plain path, relative to `cwd` where it lies inside it. */
export function relativePath(file: string, cwd?: string): string {
  let path = file.replace(
    /^(?:file:\/\/(?:\/(?=[A-Z]:))?|https?:\/\/(?:localhost|127\.0\.0\.1|\[::1\])(?::\d+)?(?:\/@fs(?=\/)|\/)|webpack(?:-internal)?:\/\/[^/]*\/(?:\([\w-]+\)\/)?)/,
    '',
  );
  if (/^(?:file|https?):/.test(file)) path = decoded(path.replace(/\?.*/, ''));
  if (cwd && cwd.length > 1 && path.startsWith(cwd) && /[/\\]/.test(path.charAt(cwd.length)))
    path = path.slice(cwd.length + 1);
  return path.startsWith('./') ? path.slice(2) : path;
}

/** Takes a path that is relative to the command's folder, whose own name must not count. */
export function isTestFile(path: string): boolean {
  return /(?:^|[/\\._-])(?:tests?|specs?|__tests__)[/\\._-]|Tests?\.\w+$|\.t$/.test(path);
}

export function isAbsolute(path: string): boolean {
  return /^(?:[/\\]|[A-Za-z]:|\w+:\/\/)/.test(path);
}

/** The names of built files in a text, without the hash that changes with each build. */
export function withoutHash(text: string): string {
  if (!text.includes('js') && !text.includes('.css')) return text;
  return text.replace(BUILD_HASH, (whole, hash: string) => (IS_RANDOM.test(hash) ? '' : whole));
}

export function baseName(file: string): string {
  return file.slice(Math.max(file.lastIndexOf('/'), file.lastIndexOf('\\')) + 1);
}

function decoded(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

/** A message with the paths inside `cwd` made relative, so that it is the same in any checkout. */
export function withoutFolder(message: string, cwd = ''): string {
  if (cwd.length < 2 || !message.includes(cwd)) return message;
  const [first = '', ...rest] = message.replaceAll(`file://${cwd}`, cwd).split(cwd);
  return rest.reduce(
    (text, after) =>
      text + (after[0] === '/' ? after.slice(1) : /^[\w-]/.test(after) ? cwd + after : `.${after}`),
    first,
  );
}
