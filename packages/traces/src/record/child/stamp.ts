/** A constructor that returns an object gives it the private fields of a subclass. */
class Adopter {
  constructor(object: object) {
    return object;
  }
}

export interface Stamp<T> {
  get(object: object): T | undefined;
  set(object: object, value: T | undefined): void;
}

/** Keeps a value on other people's objects: unseen by `console.log` and `deepEqual`, and faster than a WeakMap. */
export function createStamp<T>(): Stamp<T> {
  return class Stamped extends Adopter {
    #value: T | undefined;

    constructor(object: object) {
      // Written out, since the default constructor may spread its arguments with the program's array iterator.
      super(object);
    }

    static get(object: object): T | undefined {
      return #value in object ? object.#value : undefined;
    }

    static set(object: object, value: T | undefined): void {
      if (#value in object) object.#value = value;
      else if (value !== undefined) new Stamped(object).#value = value;
    }
  };
}
