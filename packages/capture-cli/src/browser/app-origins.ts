import { portOf } from './addresses.js';
import { pathOf } from './trails.js';

const LOOPBACK = /^(https?:\/\/)(?:localhost|127\.0\.0\.1|\[::1\])(?=:|$)/;

/** Where the app is in the current run. A port of an earlier run may by now be another program's. */
export class AppOrigins {
  /** The run's first address. */
  address: string | undefined;
  /** A command may print the address of someone else's server. Only its first, and these ports, are its own. */
  ports: readonly number[] = [];
  private origins = new Set<string>();
  /** The origin of each run's first address. */
  private readonly homes = new Set<string>();

  beginRun(): void {
    this.address = undefined;
    this.origins = new Set();
  }

  add(url: string): void {
    this.address ??= url;
    this.origins.add(new URL(url).origin);
    this.homes.add(new URL(this.address).origin);
  }

  readonly has = (url: string): boolean => URL.canParse(url) && this.list().includes(new URL(url).origin);

  list(): string[] {
    return [...this.origins].filter((origin, at) => at === 0 || this.ports.includes(portOf(new URL(origin))));
  }

  /** The address of a path or URL, if it is the app's. It gets the app's own name for this machine, where the cookies are. */
  resolve(given: string): string | undefined {
    if (!URL.canParse(given, this.address)) return undefined;
    const { href, origin, username, password } = new URL(given, this.address);
    if (!/^https?:/.test(href) || username || password) return undefined;
    if (this.has(origin)) return href;
    const twin = this.list().find(
      (own) => own.replace(LOOPBACK, '$1localhost') === origin.replace(LOOPBACK, '$1localhost'),
    );
    return twin && twin + pathOf(href);
  }

  /** The same page as one of an earlier run, which may have had another port. */
  relocate(url: string): string | undefined {
    const wasHome = this.address && this.homes.has(new URL(url).origin);
    return this.resolve(url) ?? (wasHome ? new URL(this.address!).origin + pathOf(url) : undefined);
  }
}
