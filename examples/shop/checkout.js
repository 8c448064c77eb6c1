// A small app with a bug in it, for `npm run demo`: the third order has no cart.
const orders = [{ id: 1041, cart: { prices: [12, 30] } }, { id: 1042, cart: { prices: [7] } }, { id: 1043 }];

function total(order) {
  return order.cart.prices.reduce((sum, price) => sum + price, 0);
}

console.log('INFO connected to postgres://shop:not-a-real-password@localhost/shop');
for (const order of orders) {
  console.log(`INFO checking out order ${order.id}`);
  console.log(`INFO charged ${total(order)} for order ${order.id}`);
}
console.log('INFO all orders done');
