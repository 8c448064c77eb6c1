/** The index of the first item that has reached some point, in a list that is in order. Its length if none has. */
export function firstFrom<Item>(items: readonly Item[], hasReached: (item: Item) => boolean): number {
  let low = 0;
  for (let high = items.length; low < high;) {
    const middle = (low + high) >>> 1;
    if (hasReached(items[middle]!)) high = middle;
    else low = middle + 1;
  }
  return low;
}
