const response = await fetch('/orders/1');
document.querySelector('#totals').textContent = await response.text();
