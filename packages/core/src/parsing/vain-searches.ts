import { copyOf } from '../remember.js';

/** So many searches may find nothing before any is spared. */
const PATIENCE = 300;
const SAMPLED = 64;
const MAX_SHAPES = 2000;
const SHAPE_CHARS = 300;
/** Behind a prefix, these may be an error or a frame. */
const GRAVE =
  /rror|RROR|FAIL|atal|ATAL|anic|xcept|Traceback|\sat \S+ ?\(|\.[a-z]+[:(]\d|File "|:in |"level"|> \S+@/;

/**
 * A search for a prefix costs as much as twenty lines, and some logs complain in every line, as sshd's does. Where
 * many have found nothing, only a grave line of a new shape gets one, and a sample of the others.
 */
export class VainSearches {
  private count = 0;
  private spared = 0;
  private readonly shapes = new Set<string>();

  spares(text: string): boolean {
    if (this.count < PATIENCE || ++this.spared % SAMPLED === 0) return false;
    return !GRAVE.test(text) || this.shapes.has(shapeOf(text));
  }

  add(text: string): void {
    if (++this.count < PATIENCE) return;
    if (this.shapes.size >= MAX_SHAPES) this.shapes.clear();
    this.shapes.add(copyOf(shapeOf(text)));
  }
}

function shapeOf(text: string): string {
  return text.slice(0, SHAPE_CHARS).replace(/\d[\da-f]*/g, '0');
}
