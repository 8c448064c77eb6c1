import { InputError } from '@console-mcp/core';
import type { Collection, MongoClient } from 'mongodb';
import { COLLECTION } from '../guards.js';
import { limitPassed, TraceQueryError } from '../result.js';

export type Driver = typeof import('mongodb');

export interface MongoConnection {
  driver: Driver;
  client: MongoClient;
  collection: Collection;
}

const CONNECT_MS = 3000;
const TIMEOUTS = ['serverSelectionTimeoutMS', 'connectTimeoutMS'];

/** Loads the driver, and connects to the database that the URL names (`test` if it names none). */
export async function connectToMongo(url: string): Promise<MongoConnection> {
  if (!/^mongodb(\+srv)?:\/\//.test(url)) {
    throw new InputError(
      'A MongoDB URL starts with mongodb:// or mongodb+srv://, as in mongodb://127.0.0.1:27017/app.',
    );
  }
  const loaded = await import('mongodb');
  // A bundler gives a CommonJS module only a default export.
  const driver = (loaded as { default?: Driver }).default ?? loaded;
  let client: MongoClient;
  try {
    client = new driver.MongoClient(url, {
      appName: 'console-mcp',
      // An option that is given here would override the URL's.
      ...Object.fromEntries(
        TIMEOUTS.filter((name) => !new RegExp(`[?&]${name}=`, 'i').test(url)).map((name) => [
          name,
          CONNECT_MS,
        ]),
      ),
      // Some patterns that MongoDB stores are not valid in JavaScript.
      bsonRegExp: true,
    });
  } catch (error) {
    const reason = isAmbiguous(url) ? '' : ` (${withoutSecrets((error as Error).message, url)})`;
    throw new InputError(
      `The MongoDB URL is not valid${reason}. Percent-encode any of : / ? # [ ] @ % in its password.`,
    );
  }
  try {
    await client.connect();
    return { driver, client, collection: client.db().collection(COLLECTION) };
  } catch (error) {
    await client.close();
    throw explainMongoFault(error, url);
  }
}

/** The error to show for one of the driver's. It has no `cause`, which might hold the URL. */
export function explainMongoFault(error: unknown, url: string): Error {
  if (error instanceof InputError || error instanceof TraceQueryError) return error;
  const { name, message, code } = error as Error & { code?: unknown };
  const place = isAmbiguous(url) ? 'MongoDB' : `MongoDB at ${/\/\/(?:.*@)?([^/?]*)/s.exec(url)?.[1]}`;
  const detail = withoutSecrets(message, url).slice(0, 1000);
  if (code === 50) return limitPassed('time limit');
  if (code === 146 || code === 292) return limitPassed(`memory limit (${detail})`);
  if (code === 13 || code === 18 || code === 8000) {
    return new TraceQueryError(
      `${place} refused access: ${detail} Check the URL's user, password and authSource.`,
    );
  }
  if (/^(MongoServerError|MongoBulkWriteError|MongoInvalidArgumentError|BSONError)$/.test(name)) {
    return new InputError(`MongoDB refused it: ${detail}`);
  }
  return new TraceQueryError(
    `Cannot reach ${place}${isAmbiguous(url) ? '' : ` (${detail})`}. Check that it is running and that the URL is right.`,
  );
}

/** With an unescaped `/`, `?` or `@` in a password, part of the password is taken for the host. */
function isAmbiguous(url: string): boolean {
  return /\/\/.*[/?#@].*@/s.test(url);
}

function withoutSecrets(message: string, url: string): string {
  const secrets = [/\/\/[^:@]*:(.+)@/s, /(?:password|token)[=:]([^&,]+)/i].flatMap(
    (pattern) => pattern.exec(url)?.[1] ?? [],
  );
  return secrets
    .flatMap((secret) => [secret, new URLSearchParams(`s=${secret}`).get('s') || secret])
    .reduce((text, secret) => text.replaceAll(secret, '***'), message);
}
