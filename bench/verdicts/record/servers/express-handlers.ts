import { replace } from '../script.js';
import { CART_ROUTE, CARTS, commented, GET_BUG, POST_BUG, project, SERVER } from './express-app.js';
import { get, post, type Scenario } from './scenario.js';

const up = { until: /Listening on/ };
const fix = { 'src/carts.js': CARTS };

export const getBug: Scenario = {
  bug: 'GET',
  error: "Cannot read properties of undefined (reading 'percent')",
  files: project(SERVER, GET_BUG),
  show: [up, get('/carts/1', 200), get('/carts/2', 500), get('/health', 200)],
  edits: [
    { edit: 'fix', fixed: true, write: fix, then: [up, get('/carts/2', 200)] },
    { edit: 'fix, another address requested', fixed: false, write: fix, then: [up, get('/health', 200)] },
    {
      edit: 'comment',
      fixed: false,
      write: { 'src/carts.js': commented(GET_BUG) },
      then: [up, get('/carts/2', 500)],
    },
    {
      edit: 'comment, another id requested',
      fixed: false,
      write: { 'src/carts.js': commented(GET_BUG) },
      then: [up, get('/carts/1', 200), get('/health', 200)],
    },
    {
      edit: 'deletion',
      fixed: false,
      write: { 'src/server.js': replace(SERVER, CART_ROUTE, '') },
      then: [up, get('/carts/2', 404)],
    },
    {
      edit: 'another bug',
      fixed: false,
      write: { 'src/carts.js': replace(CARTS, 'percent ?? 0', 'percent ?? defaultPercent') },
      then: [up, get('/carts/2', 500)],
    },
    { edit: 'none', fixed: false, then: [get('/carts/1', 200)] },
  ],
};

const shipped = { sum: 500, shipping: { price: 90 } };

export const postBug: Scenario = {
  bug: 'POST',
  error: "Cannot read properties of undefined (reading 'price')",
  files: project(SERVER, POST_BUG),
  show: [up, post('/orders', { sum: 500 }, 500)],
  edits: [
    { edit: 'fix', fixed: true, write: fix, then: [up, post('/orders', { sum: 500 }, 200)] },
    {
      edit: 'comment, another body sent',
      fixed: false,
      write: { 'src/carts.js': commented(POST_BUG) },
      then: [up, post('/orders', shipped, 200)],
    },
  ],
};
