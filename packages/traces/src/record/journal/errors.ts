import { types } from 'node:util';
import { isProxy, readData, readString, UNKNOWN } from './data-properties.js';
import { kindOf } from './kinds.js';

/** Since Node.js 22 the engine gives every error this one getter for its stack. */
const engineGetter = Object.getOwnPropertyDescriptor(new HostError(), 'stack')?.get;
const { name: domName, message: domMessage } = Object.getOwnPropertyDescriptors(DOMException.prototype);

/** The `Error` of the program's context, which the preload puts here. */
declare const HostError: ErrorConstructor;

export function isError(value: unknown): value is object {
  if (typeof value !== 'object' || value === null || isProxy(value)) return false;
  return types.isNativeError(value) || kindOf(value).form === 'error';
}

export function headlineOf(error: object): { name: string; message: string } {
  try {
    // These getters are Node's own, and throw for anything but a DOMException.
    if (readData(error, 'message') === UNKNOWN) {
      return { name: domName?.get?.call(error) ?? 'Error', message: domMessage?.get?.call(error) ?? '' };
    }
  } catch {
    return { name: kindOf(error).className, message: '[Getter]' };
  }
  const name = readString(error, 'name');
  return { name: name ?? kindOf(error).className, message: readString(error, 'message') ?? '' };
}

/** Undefined where reading it would run a getter of the program's: the engine reads name and message to format it. */
export function stackOf(error: object): string | undefined {
  const lazy = kindOf(error).className !== 'DOMException';
  if (lazy && (readData(error, 'name') === UNKNOWN || readData(error, 'message') === UNKNOWN))
    return undefined;
  const descriptor = Object.getOwnPropertyDescriptor(error, 'stack');
  const stack: unknown =
    engineGetter && descriptor?.get === engineGetter ? engineGetter.call(error) : descriptor?.value;
  return typeof stack === 'string' ? stack : undefined;
}
