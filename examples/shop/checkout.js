import { totalOf } from './orders.js';

console.log('connected to postgres://shop:not-a-real-password@localhost/shop');
for (const id of [1, 2, 3]) console.log(`charged ${totalOf(id)} for order ${id}`);
