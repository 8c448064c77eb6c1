const orders = { 1: { cart: { prices: [12, 30] } }, 2: { cart: { prices: [7] } }, 3: {} };

export function totalOf(id) {
  return orders[id].cart.prices.reduce((sum, price) => sum + price, 0);
}
