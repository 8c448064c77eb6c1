// Prints what a busy service might. With CACHE=off it behaves as after a bad change of its settings.
const cached = process.env.CACHE !== 'off';
const routes = ['/cart', '/orders/:id', '/search'];
const tenants = ['acme', 'globex', 'initech', 'umbrella'];

console.log(`using a pool of ${cached ? 20 : 2} connections`);
if (!cached) console.log('WARN the cache is off');
for (let n = 1; n <= 3000; n++) {
  const [route, tenant] = [routes[n % 3], tenants[n % 4]];
  const duration_ms = (route === '/search' && tenant === 'globex' ? 900 : 20) + ((n * 37) % 400);
  console.log(JSON.stringify({ level: 'info', msg: 'request done', tenant, route, duration_ms }));
  for (let shard = 0; shard < 3; shard++) console.log(`lease on shard-${shard} renewed after ${n % 90}ms`);
}
