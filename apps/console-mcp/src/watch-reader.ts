import { fstatSync } from 'node:fs';

const BY_SIGPIPE = 141;

/**
 * Node learns of a closed pipe only by writing to it. GNU tail polls for that, and then dies of SIGPIPE.
 * It holds our stdout, so it must not outlive us, however we end: the end of its stdin stops it.
 */
const WATCH = `exec 3<&0
tail -f /dev/null & watcher=$!
exec >/dev/null
{ read line <&3; kill $watcher; } & guard=$!
wait $watcher; status=$?
kill $guard; exit $status`;

export function watchReader(onGone: () => void): void {
  if (process.platform !== 'linux' || !fstatSync(process.stdout.fd).isFIFO()) return;
  void import('node:child_process').then(({ spawn }) =>
    spawn('sh', ['-c', WATCH], { stdio: ['pipe', 'inherit', 'ignore'] })
      .on('error', () => {})
      .on('exit', (code) => code === BY_SIGPIPE && onGone()),
  );
}
