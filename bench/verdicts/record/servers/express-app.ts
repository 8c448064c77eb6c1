import { replace } from '../script.js';

export const PORT = 4381;

export const CART_ROUTE = `app.get('/carts/:id', (req, res) => res.json({ total: cartTotal(req.params.id) }));\n`;

export const SERVER = `import express from 'express';
import morgan from 'morgan';
import { cartTotal, orderTotal } from './carts.js';

const app = express();
app.use(morgan('dev'), express.json());
app.get('/health', (req, res) => res.send('ok'));
${CART_ROUTE}app.post('/orders', (req, res) => res.json({ total: orderTotal(req.body) }));
app.listen(${PORT}, '127.0.0.1', (error) => {
  if (error) throw error;
  console.log('Listening on http://localhost:${PORT}');
});
`;

export const CARTS = `const carts = { 1: { sum: 900, discount: { percent: 10 } }, 2: { sum: 500 } };

export function cartTotal(id) {
  const cart = carts[id];
  return cart.sum * (1 - (cart.discount?.percent ?? 0) / 100);
}

export function orderTotal(order) {
  return order.sum + (order.shipping?.price ?? 0);
}
`;

export const GET_BUG = replace(CARTS, '?.percent ?? 0', '.percent');
export const POST_BUG = replace(CARTS, '?.price ?? 0', '.price');

export const beforeListening = (code: string): string => replace(SERVER, 'app.listen', `${code}\napp.listen`);
export const commented = (source: string): string => `// Prices are in cents.\n${source}`;

export const project = (server: string, carts: string): Record<string, string> => ({
  '.gitignore': 'node_modules\n',
  'package.json': '{ "name": "shop", "type": "module" }\n',
  'src/server.js': server,
  'src/carts.js': carts,
});
