import { START } from './documents.js';

const calls = { $match: { 'rawTrace.action': 'functionCall' } };
const roots = { $match: { 'rawTrace.functionName': 'checkout' } };
const odd = { $match: { 'rawTrace.action': 'probe' } };
const byId = { $sort: { _id: 1 } };
const inOrder = { $sort: { rawId: 1 } };
const ids = (query) => ({ query, projection: { rawId: 1 }, sort: { rawId: 1 } });
const oddIds = (query) => ids({ ...odd.$match, ...query });
const lookup = (how) => ({ $lookup: { from: 'traces', as: 'found', ...how } });
const foundIds = [
  { $project: { rawId: 1, found: { $sortArray: { input: '$found.rawId', sortBy: 1 } } } },
  inOrder,
];
const computed = (value) => [odd, inOrder, { $group: { _id: null, values: { $push: value } } }];

/** An array is a pipeline, and an object holds the arguments of a find. Each fixes the order of its answer. */
// prettier-ignore
export const QUESTIONS = {
  'a whole document': { query: { rawId: 't01' } },
  'a whole imported document': { query: { 'rawTrace.id': 'own-v14' } },
  'by rawTrace.id': ids({ 'rawTrace.id': { $in: ['t02', 'own-v03', 'v04'] } }),
  'roots': ids({ parentId: null, process_name: 'shop' }),
  'the parent of a step': ids({ children: 't04' }),
  'by run and $size': ids({ process_id: 1, children: { $size: 3 } }),
  'calls that threw': { query: { 'rawTrace.error': { $exists: true } }, projection: { 'rawTrace.error.message': 1 }, sort: { rawId: 1 } },
  '$exists false': ids({ ...calls.$match, 'rawTrace.result': { $exists: false } }),
  'null or missing': ids({ ...calls.$match, 'rawTrace.result': null }),
  '$in and $nin': ids({ 'rawTrace.action': { $in: ['forLoop', 'dataFlow', 'forInLoop'] }, 'rawTrace.variableName': { $nin: ['key'] } }),
  '$or over two indexes': ids({ $or: [{ 'rawTrace.variableName': 'price' }, { parentId: 't01' }] }),
  '$nor and $not': ids({ $nor: [odd.$match, { parentId: { $ne: null } }], 'rawTrace.duration': { $not: { $gt: 30 } } }),
  'a period': ids({ 'rawTrace.timestamp': { $gt: START + 1000, $lte: START + 2000 } }),
  'the latest': { sort: { 'rawTrace.timestamp': -1 }, limit: 3, projection: { rawId: 1 } },
  'the slowest': { query: calls.$match, sort: { 'rawTrace.duration': -1 }, limit: 2, projection: { 'rawTrace.duration': 1 } },
  'an argument by position': ids({ 'rawTrace.params.0': 4 }),
  'a path through arrays': ids({ 'rawTrace.params.tags': { $all: ['gift', 'new'] } }),
  '$elemMatch': ids({ 'rawTrace.result': { $elemMatch: { price: { $gt: 4, $lt: 8 } } } }),
  '$regex with $options': ids({ 'rawTrace.error.message': { $regex: '^no \\s such  # a comment', $options: 'ix' } }),
  '$regex as PCRE reads it': ids({ 'rawTrace.result': { $regex: '(?i)\\Atotal\\: [[:digit:]]\\Q.5\\E$' } }),
  '$expr': ids({ $expr: { $gt: [{ $size: '$children' }, 4] } }),
  'Extended JSON': ids({ 'rawTrace.timestamp': { $gte: { $numberLong: String(START + 8000) } }, 'rawTrace.functionName': { $regularExpression: { pattern: '^GET', options: 'i' } } }),
  'a date': ids({ ...roots.$match, $expr: { $lt: [{ $toDate: '$rawTrace.timestamp' }, { $date: '2026-01-05T09:30:05Z' }] } }),
  'a dropping projection': { query: { rawId: 't02' }, projection: { 'rawTrace.result.price': 0, rawTrace2: 0, process_name: 0, _id: 0 } },
  'a computing projection': { query: { rawId: 't02' }, projection: { _id: 0, name: '$rawTrace.functionName', rawTrace: { duration: 1 } } },
  'a $slice projection': { query: { rawId: 't01' }, projection: { children: { $slice: [1, 2] }, rawId: 1 } },
  'a positional projection': { query: { odd: { $gt: 1 }, rawId: 'v14' }, projection: { 'odd.$': 1 } },
  'an $elemMatch projection': { query: { rawId: 'v28' }, projection: { odd: { $elemMatch: { b: 2 } } } },
  'ascending across types': { query: odd.$match, sort: { odd: 1, rawId: 1 }, projection: { odd: 1 } },
  'descending across types': { query: odd.$match, sort: { odd: -1, rawId: 1 }, projection: { odd: 1 } },
  'the order of fields counts': oddIds({ odd: { b: 1, c: 2 } }),
  'null below an array': oddIds({ 'odd.b': null }),
  '$type': oddIds({ odd: { $type: ['double', 'bool', 'null'] } }),
  'only own fields': oddIds({ $or: [{ 'odd.constructor': { $exists: true } }, { 'odd.length': 2 }, { constructor: { $ne: null } }, { '__proto__.toString': { $exists: true } }] }),

  'counts by action': [{ $group: { _id: '$rawTrace.action', count: { $sum: 1 } } }, byId],
  'most-called functions': [calls, { $group: { _id: '$rawTrace.functionName', calls: { $count: {} }, total: { $sum: '$rawTrace.duration' }, mean: { $avg: '$rawTrace.duration' }, least: { $min: '$rawTrace.duration' } } }, { $sort: { calls: -1, _id: 1 } }],
  'errors by message': [{ $match: { 'rawTrace.error': { $exists: true } } }, { $group: { _id: '$rawTrace.error.message', in: { $addToSet: '$rawTrace.functionName' } } }, { $project: { in: { $sortArray: { input: '$in', sortBy: 1 } }, n: { $size: '$in' } } }, byId],
  'failure rate with $cond and $ifNull': [calls, { $group: { _id: '$rawTrace.functionName', failed: { $avg: { $cond: [{ $ifNull: ['$rawTrace.error', false] }, 1, 0] } } } }, { $addFields: { failed: { $round: ['$failed', 2] } } }, byId],
  "a variable's history": [{ $match: { 'rawTrace.variableName': 'total' } }, { $sort: { 'rawTrace.timestamp': 1 } }, { $group: { _id: '$parentId', values: { $push: '$rawTrace.value' }, kinds: { $push: '$rawTrace.kind' }, first: { $first: '$rawId' }, last: { $last: '$rawTrace.kind' } } }, byId],
  'a compound key with missing parts': [{ $group: { _id: { action: '$rawTrace.action', name: '$rawTrace.variableName' } } }, byId],
  'a key of one missing part': [odd, { $group: { _id: { b: '$odd.b' }, n: { $sum: 1 } } }, byId],
  'the ends of groups': [calls, inOrder, { $group: { _id: '$rawTrace.functionName', slowest: { $topN: { n: 2, output: '$rawId', sortBy: { 'rawTrace.duration': -1, rawId: 1 } } }, last: { $lastN: { input: '$rawId', n: 2 } }, median: { $median: { input: '$rawTrace.duration', method: 'approximate' } } } }, byId],
  'by time': [roots, { $group: { _id: { $dateTrunc: { date: { $toDate: '$rawTrace.timestamp' }, unit: 'second', binSize: 5 } }, n: { $sum: 1 } } }, { $addFields: { minute: { $minute: '$_id' } } }, byId],
  '$sortByCount': [{ $match: { 'rawTrace.variableName': { $exists: true } } }, { $sortByCount: '$rawTrace.variableName' }],
  '$count': [calls, { $count: 'calls' }],
  '$count of nothing': [{ $match: { rawId: 'none' } }, { $count: 'calls' }],
  '$skip and $limit': [{ $sort: { 'rawTrace.timestamp': -1 } }, { $skip: 2 }, { $limit: 3 }, { $project: { rawId: 1, steps: { $size: '$children' } } }],
  '$limit before $match': [inOrder, { $limit: 3 }, calls, { $project: { rawId: 1 } }],
  '$unwind': [{ $match: { rawId: 't01' } }, { $unwind: '$children' }, { $project: { children: 1 } }],
  '$unwind with options': [odd, inOrder, { $unwind: { path: '$odd', includeArrayIndex: 'at', preserveNullAndEmptyArrays: true } }, { $project: { odd: 1, at: 1 } }],
  '$addFields into arrays': [{ $match: { rawId: 't02' } }, { $addFields: { 'rawTrace.result.unit': 'EUR', rawTrace2: { none: '$none' }, parentId: '$$REMOVE' } }],
  '$$ROOT': [roots, { $sort: { rawId: -1 } }, { $group: { _id: null, latest: { $first: '$$ROOT' } } }],
  '$facet': [roots, inOrder, { $facet: { changed: [{ $limit: 1 }, { $addFields: { 'rawTrace.duration': 0 } }, { $project: { 'rawTrace.duration': 1 } }], same: [{ $limit: 1 }], none: [odd, { $count: 'n' }], all: [{ $count: 'n' }] } }],
  'parent to children': [roots, lookup({ localField: 'rawId', foreignField: 'parentId' }), ...foundIds],
  '$lookup on an array field': [roots, lookup({ localField: 'children', foreignField: 'rawId' }), ...foundIds],
  '$lookup into an array field': [calls, lookup({ localField: 'rawId', foreignField: 'children' }), ...foundIds],
  '$lookup on a field without an index': [odd, lookup({ localField: 'odd', foreignField: 'odd', pipeline: [odd] }), ...foundIds],
  '$lookup with let': [roots, lookup({ let: { id: '$rawId' }, pipeline: [{ $match: { $expr: { $and: [{ $eq: ['$parentId', '$$id'] }, { $gt: ['$rawTrace.duration', 2] }] } } }] }), ...foundIds],
  '$lookup with fields and a pipeline': [roots, inOrder, lookup({ localField: 'rawId', foreignField: 'parentId', pipeline: [calls, { $count: 'n' }] }), { $project: { found: 1 } }],
  '$lookup within $lookup': [roots, inOrder, lookup({ let: { kids: '$children', root: '$rawId' }, pipeline: [{ $match: { $expr: { $in: ['$rawId', '$$kids'] } } }, calls, lookup({ localField: 'rawId', foreignField: 'parentId', pipeline: [{ $group: { _id: '$$root', n: { $sum: 1 } } }] }), { $unwind: '$found' }, { $project: { found: 1 } }] }), { $project: { found: 1 } }],
  'the caller of what threw': [{ $match: { 'rawTrace.error.name': 'Error' } }, lookup({ localField: 'parentId', foreignField: 'rawId' }), { $unwind: '$found' }, inOrder, { $project: { _id: 0, caller: '$found.rawTrace.functionName', steps: '$found.children' } }],
  'comparing across types': computed({ eq: { $eq: ['$odd', null] }, gt: { $gt: ['$odd', [1]] }, type: { $type: '$odd' } }),
  'folding one value': computed({ sum: { $sum: '$odd' }, max: { $max: '$odd' }, b: '$odd.b', zero: '$odd.0' }),
  'converting': computed({ $convert: { input: '$odd', to: 'int', onError: 'error', onNull: 'none' } }),
  'text': [roots, { $limit: 1 }, { $project: { _id: 0, upper: { $toUpper: '$none' }, cut: { $substrCP: ['é😀b', 1, 1] }, at: { $indexOfCP: ['😀b', 'b'] }, all: { $regexFindAll: { input: 'a1b', regex: '[a-z](\\d)?' } }, halves: [{ $round: 2.5 }, { $round: [2.675, 2] }, { $round: [-1250, -2] }, { $trunc: [1.29, 1] }] } }],
  'arrays': [{ $match: { rawId: 't02' } }, { $project: { _id: 0, sum: { $map: { input: [1], in: { $reduce: { input: '$rawTrace.result', initialValue: '$$this', in: { $add: ['$$value', '$$this.price'] } } } } }, big: { $filter: { input: '$rawTrace.result', as: 'item', cond: { $gt: ['$$item.price', 4] } } }, keys: { $let: { vars: { pairs: { $objectToArray: '$rawTrace' } }, in: '$$pairs.k' } } } }],
};

// prettier-ignore
export const REFUSED = {
  'an unknown operator': { query: { rawId: { $like: 't' } } },
  '$in without an array': { query: { rawId: { $in: 't01' } } },
  'an empty $or': { query: { $or: [] } },
  'a broken pattern': { query: { rawId: { $regex: '(' } } },
  'a mixed projection': { projection: { rawId: 1, parentId: 0 } },
  'colliding paths': { projection: { rawTrace: 1, 'rawTrace.id': 1 } },
  'a sort by a word': { sort: { rawId: 'up' } },
  '$limit 0': [{ $limit: 0 }],
  '$group without _id': [{ $group: { n: { $sum: 1 } } }],
  '$unwind without $': [{ $unwind: 'children' }],
  '$size of a missing field': [{ $project: { n: { $size: '$rawTrace.params' } } }],
  'the hour of a number': [{ $project: { hour: { $hour: '$rawTrace.timestamp' } } }],
  'an unknown expression that no document reaches': [{ $match: { rawId: 'none' } }, { $project: { n: { $length: '$children' } } }],
  'an undefined variable': [{ $match: { $expr: { $eq: ['$parentId', '$$id'] } } }],
  'a $switch without a match': [{ $project: { n: { $switch: { branches: [{ case: '$none', then: 1 }] } } } }],
};

const CONDITIONS = [
  ...[null, 1, [1, 2], [], { $ne: null }, { $gt: 0 }, { $gte: null }, { $gt: [1] }, { $lte: { b: 1 } }],
  ...[{ $in: [null, [1, 2]] }, { $nin: [2] }, { $exists: false }, { $type: 'array' }, { $size: 2 }],
  ...[{ $all: [1, 2] }, { $elemMatch: { $gt: 1 } }, { $elemMatch: { b: null } }, { $not: { $gt: 1 } }],
  ...[{ $mod: [2, 0] }, { $bitsAnySet: [1] }, { $regex: '^.{5}$' }],
];

/** Each kind of condition on each kind of path. */
export const GRID = ['odd', 'odd.b', 'odd.0', 'odd.0.b', 'odd.b.c'].flatMap((path) =>
  CONDITIONS.map((condition) => oddIds({ [path]: condition })),
);

/** Gives the reply's JSON. */
export async function ask(server, question) {
  const { text } = await (Array.isArray(question)
    ? server.call('traces_mongodb_aggregate', { pipeline: question })
    : server.call('traces_mongodb_find', question));
  return JSON.parse(text);
}
