/** A place in the store's sequence, and a time in epoch milliseconds. */
export interface Moment {
  position: number;
  time: number;
}

/** Each position and time is written as its difference from the one before, as a zigzag varint. */
export function encodeMoments(positions: readonly number[], times: readonly number[]): Buffer {
  const bytes = Buffer.allocUnsafe(positions.length * 16);
  let length = 0;
  for (let index = 0; index < positions.length; index++) {
    length = put(bytes, length, positions[index]! - (index > 0 ? positions[index - 1]! : 0));
    length = put(bytes, length, times[index]! - (index > 0 ? times[index - 1]! : 0));
  }
  return bytes.subarray(0, length);
}

function put(bytes: Buffer, offset: number, difference: number): number {
  let rest = difference < 0 ? -2 * difference - 1 : 2 * difference;
  for (; rest > 127; rest = Math.floor(rest / 128)) bytes[offset++] = (rest % 128) + 128;
  bytes[offset] = rest;
  return offset + 1;
}

export function decodeMoments(bytes: Uint8Array): Moment[] {
  let offset = 0;
  const take = () => {
    let value = 0;
    for (let scale = 1, byte = 128; byte > 127; scale *= 128) {
      byte = bytes[offset++] ?? 0;
      value += (byte % 128) * scale;
    }
    return value % 2 === 1 ? -(value + 1) / 2 : value / 2;
  };
  const moments: Moment[] = [];
  for (let position = 0, time = 0; offset < bytes.length;) {
    position += take();
    time += take();
    moments.push({ position, time });
  }
  return moments;
}
