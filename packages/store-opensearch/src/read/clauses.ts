import type { Query } from '../client.js';

export const all = (...filter: Query[]): Query => ({ bool: { filter } });
export const any = (...should: Query[]): Query =>
  should.length > 0 ? { bool: { should } } : { match_none: {} };
export const not = (...queries: Query[]): Query => ({ bool: { must_not: queries } });
export const range = (field: string, bounds: object): Query => ({ range: { [field]: bounds } });
