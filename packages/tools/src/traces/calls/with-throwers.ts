import type { ErrorGroup } from '@console-mcp/core';
import type { Store } from '@console-mcp/storage';
import { renderInvocation, renderLocals } from '../../render/calls.js';
import { RecordedCalls } from './recorded.js';
import { findTracedRequest, nameOfRequest } from './request-of.js';
import { throwersOf } from './thrown.js';
import { toNode } from './tree.js';

const GROUPS_EXPLAINED = 10;

/** Adds the request, and the call that threw with its arguments and variables, to the errors of traced runs. */
export async function withThrowers(store: Store, groups: ErrorGroup[]): Promise<ErrorGroup[]> {
  const explain = async (given: ErrorGroup, index: number): Promise<ErrorGroup> => {
    if (index >= GROUPS_EXPLAINED || !store.traces.recordingOf(given.process_id)) return given;
    const recorded = new RecordedCalls(store.traces, { processId: [given.process_id] });
    const request = await findTracedRequest(store, recorded, given);
    const group = request ? { ...given, request: nameOfRequest(request) } : given;
    if (group.status === 'not_seen') return group;
    const [call, ...others] = await throwersOf(store, recorded, group, request);
    if (!call || others.length > 0) return group;
    const locals = renderLocals(call.locals);
    if (!call.params?.length && !locals) return group;
    return { ...group, thrown_in: renderInvocation(toNode(call)), locals };
  };
  return Promise.all(groups.map(explain));
}
