const perBox = { pens: 12, pads: 5 };

function boxesFor(item, wanted) {
  let boxes = 0;
  for (let left = wanted; left !== 0; left -= perBox[item]) {
    boxes++;
  }
  return boxes;
}

console.log('restocking');
console.log(boxesFor('pens', 24), boxesFor('ink', 10));
