import { once } from 'node:events';
import { createServer } from 'node:http';
import { text as readText } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/** Each vendor's stream of events for one reply: a tool call, or else the end of the turn. */
const STREAMS = {
  '/messages': (call, id) => [
    {
      type: 'message_start',
      message: {
        id,
        type: 'message',
        role: 'assistant',
        model: 'mock',
        content: [],
        usage: { input_tokens: 1, output_tokens: 1 },
      },
    },
    {
      type: 'content_block_start',
      index: 0,
      content_block: call ? { type: 'tool_use', id, name: call.name, input: {} } : { type: 'text', text: '' },
    },
    {
      type: 'content_block_delta',
      index: 0,
      delta: call
        ? { type: 'input_json_delta', partial_json: JSON.stringify(call.input) }
        : { type: 'text_delta', text: 'Done.' },
    },
    { type: 'content_block_stop', index: 0 },
    {
      type: 'message_delta',
      delta: { stop_reason: call ? 'tool_use' : 'end_turn' },
      usage: { output_tokens: 1 },
    },
    { type: 'message_stop' },
  ],
  '/responses': (call, id) => [
    { type: 'response.created', response: { id } },
    {
      type: 'response.output_item.done',
      item: call
        ? { call_id: id, ...call }
        : { type: 'message', role: 'assistant', content: [{ type: 'output_text', text: 'Done.' }] },
    },
    { type: 'response.completed', response: { id } },
  ],
  ':streamGenerateContent': (call) => [
    {
      candidates: [
        {
          finishReason: 'STOP',
          content: {
            role: 'model',
            parts: [call ? { functionCall: { name: call.name, args: call.input } } : { text: 'Done.' }],
          },
        },
      ],
    },
  ],
};

/** A model on a loopback port that makes these calls in turn. `requests` are the bodies that it was sent. */
export async function mockModel(calls) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const body = await readText(request);
    const stream = Object.entries(STREAMS).find(([path]) => request.url.split('?')[0].endsWith(path))?.[1];
    if (!stream) return response.writeHead(404).end();
    // A request without tools is an errand, such as finding a title.
    const call = body.includes('"tools":[{') ? calls[requests.push(body) - 1] : undefined;
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    for (const event of stream(call, `id_${requests.length}`))
      response.write(`${event.type ? `event: ${event.type}\n` : ''}data: ${JSON.stringify(event)}\n\n`);
    response.end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}`, requests };
}
