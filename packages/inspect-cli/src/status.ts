// Exit statuses follow grep's.

export const OK = 0;
export const NOT_FOUND = 1;
export const FAULT = 2;

export function foundStatus(amount: number): number {
  return amount > 0 ? OK : NOT_FOUND;
}
