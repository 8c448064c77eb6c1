const coupons = { WINTER: 0.1, SUMMER: 0.2 };

function subtotal(prices) {
  return prices.reduce((sum, price) => sum + price, 0);
}

function discount(coupon) {
  return coupons[coupon];
}

export function checkout(order) {
  return subtotal(order.prices) * (1 - discount(order.coupon));
}
