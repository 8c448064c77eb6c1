import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { totalOf } from './orders.js';

const port = process.env.PORT ?? 3000;

function answer(path, response) {
  if (path.startsWith('/orders/')) return response.end(`${totalOf(path.slice(8))}\n`);
  const [file, type] = path === '/cart.js' ? ['cart.js', 'text/javascript'] : ['index.html', 'text/html'];
  response.setHeader('content-type', type).end(readFileSync(`public/${file}`));
}

createServer((request, response) => {
  try {
    answer(request.url, response);
  } catch (error) {
    console.error(error);
    response.writeHead(500).end('Internal Server Error\n');
  }
  console.log(`${request.method} ${request.url} ${response.statusCode}`);
}).listen(port, 'localhost', function () {
  console.log(`listening on http://localhost:${this.address().port}`);
});
