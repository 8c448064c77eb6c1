import type { AnyNode } from 'acorn';
import { isProjectFile, shownPath } from '../project-files.js';
import type { Site } from '../protocol.js';
import { isPrivateName } from '../private-names.js';
import { Insertions } from './insertions.js';
import type { Origin } from './origin.js';
import { keyName, variablesOf } from './syntax.js';

/**
 * What an expression is used for.
 * `quoted`: V8 quotes it if it fails ("a.b.c is not a function"), so a probe around it would change the message.
 * `target`: it is assigned to or deleted, and a probe around it would be a syntax error.
 */
export type Use = 'value' | 'quoted' | 'target';

/** A variable of a function. `shown` is its name in the user's source. */
export interface Local {
  name: string;
  shown: string;
  secret: boolean | undefined;
}

/** What is known of the function whose body is being rewritten. */
export interface Scope {
  /** The variable that holds its call, unless it is not recorded. */
  call?: string;
  /** The variables that are set at this point, the latest first. Absent where there is no call to give them to. */
  locals?: readonly Local[];
  depth: number;
  async: boolean;
  generator: boolean;
  /** Names that it passes as arguments. */
  passed: ReadonlySet<string>;
}

export interface Module {
  source: string;
  path: string;
  root: string;
  origin: Origin | undefined;
  /** Where each `=>` ends, in order. */
  arrows: number[];
  /** Where each name stands, in order, other than after a dot. */
  mentions: Map<string, number[]>;
}

/** More than a document shows of a piece of source, so that a secret at the cut is still recognised. */
const MAX_SOURCE_CHARS = 600;

/** One module on its way through instrumentation. */
export class Rewriter {
  readonly insertions = new Insertions();
  readonly sites: Site[] = [];
  readonly secretSources = new Set<string>();
  /** From the program down to the node being visited. */
  readonly ancestors: AnyNode[] = [];
  /** Begins the names that we add. It occurs nowhere in the source. */
  readonly prefix: string;
  /** An expression for the module's probes. */
  readonly probes: string;
  scope: Scope = { depth: 0, async: false, generator: false, passed: new Set() };
  readonly #files = new Map<string, string | undefined>();

  constructor(
    readonly module: Module,
    /** Whether actions other than calls are recorded here. */
    public all: boolean,
    private readonly visitor: (rewriter: Rewriter, node: AnyNode, use: Use) => void,
  ) {
    let prefix = '$ct';
    while (module.source.includes(prefix)) prefix += '_';
    this.prefix = prefix;
    this.probes = `${prefix}()`;
  }

  visit(node: AnyNode | null | undefined, use: Use = 'value'): void {
    if (!node) return;
    this.ancestors.push(node);
    this.visitor(this, node, use);
    this.ancestors.pop();
  }

  /** Numbers a site that makes records. Undefined where the node is not the user's own code. */
  site(node: AnyNode, action: string, fields: object, more: Site = {}): number | undefined {
    const { origin, path } = this.module;
    const place = origin
      ? origin.placeOf(node)
      : { path, line: node.loc?.start.line ?? 0, column: (node.loc?.start.column ?? 0) + 1 };
    const file = place && this.#shown(place.path);
    if (!place || !file) return undefined;
    // Several may stand on one line, and have nothing else to tell them apart.
    const isAnonymous =
      action === 'functionCall' && 'functionName' in fields && fields.functionName === '(anonymous)';
    const column = isAnonymous ? place.column : undefined;
    return this.sites.push({ fields: { action, ...fields, file, line: place.line, column }, ...more }) - 1;
  }

  /** Numbers a site that keeps its value for another. */
  part(site: Site = {}): number {
    return this.sites.push(site) - 1;
  }

  /** Makes the node the last argument of the call that `opening` begins. `inside` visits what is in it. */
  wrap(node: AnyNode, opening: string | undefined, inside: () => void, closing = ')'): void {
    if (opening === undefined) return inside();
    const commas = node.type === 'SequenceExpression';
    this.insertions.add(node.start, commas ? `${opening}(` : opening);
    inside();
    this.insertions.add(node.end, commas ? `)${closing}` : closing);
  }

  /** The opening of the probe that sees a site's value and passes it on. */
  note(site: number | undefined): string | undefined {
    return site === undefined ? undefined : `${this.probes}.note(${site},`;
  }

  text(node: AnyNode): string {
    const text = this.module.source.slice(node.start, Math.min(node.end, node.start + MAX_SOURCE_CHARS));
    return this.module.origin ? withoutImportObjects(text) : text;
  }

  /** The name that an expression ends in: `c` for `a.b.c`. */
  nameOf(node: AnyNode): string | undefined {
    switch (node.type) {
      case 'Identifier':
        return this.module.origin?.nameOf(node) ?? node.name;
      case 'MemberExpression':
        return keyName(node.property, node.computed);
      case 'ChainExpression':
        return this.nameOf(node.expression);
      case 'SequenceExpression':
        // Compilers call an import as `(0, module.name)()`.
        return this.nameOf(node.expressions.at(-1) ?? node);
      default:
        return undefined;
    }
  }

  /** Whether an expression or a pattern has a secret's name. Objects are judged later, key by key. */
  isSecret(node: AnyNode): boolean | undefined {
    const shape = node.type === 'AssignmentPattern' ? node.left : node;
    const variables = shape.type === 'ObjectPattern' ? [] : variablesOf(shape);
    const names = [shape, ...variables].map((named) => this.nameOf(named));
    return names.some((name) => name !== undefined && isPrivateName(name)) || undefined;
  }

  #shown(path: string): string | undefined {
    if (!this.#files.has(path)) {
      const { root } = this.module;
      this.#files.set(path, isProjectFile(path, root) ? shownPath(path, root) : undefined);
    }
    return this.#files.get(path);
  }
}

/** Compiled source with its imports named as in the original: `add` for `(0,import_math.add)`. */
function withoutImportObjects(text: string): string {
  return text
    .replace(
      /^0, ?__vi(?:te_ssr)?_import_\d+__\.|\(0, ?__vi(?:te_ssr)?_import_\d+__\.([\w$]+)\)|__vi(?:te_ssr)?_import_\d+__\./g,
      '$1',
    )
    .replace(/^0, ?(import_[\w$.]+)$|\(0, ?(import_[\w$.]+)\)/g, '$1$2')
    .replace(/\bimport_(?:node_)?(\w+?)\d*\.default\b/g, '$1')
    .replace(/\bimport_meta\./g, 'import.meta.')
    .replace(/\bimport_\w+\./g, '');
}
