// A mix of calls, arithmetic, objects, arrays, strings and collections that runs for seconds in the interpreter.
function fib(n) {
  return n < 2 ? n : fib(n - 1) + fib(n - 2);
}

function primes(limit) {
  const composite = new Array(limit).fill(false);
  let found = 0;
  for (let i = 2; i < limit; i++) {
    if (!composite[i]) {
      found++;
      for (let j = 2 * i; j < limit; j += i) composite[j] = true;
    }
  }
  return found;
}

class Vector {
  constructor(x, y) {
    this.x = x;
    this.y = y;
  }
  plus(other) {
    return new Vector(this.x + other.x, this.y + other.y);
  }
  length() {
    return Math.sqrt(this.x * this.x + this.y * this.y);
  }
}

function walk(steps) {
  let at = new Vector(0, 0);
  for (let i = 0; i < steps; i++) at = at.plus(new Vector(Math.sin(i), i % 3));
  return at.length();
}

function words(count) {
  const seen = new Map();
  for (let i = 0; i < count; i++) {
    const word = ("w" + ((i * 7919) % 503)).toUpperCase();
    seen.set(word, (seen.get(word) || 0) + 1);
  }
  return JSON.stringify([...seen].sort((a, b) => b[1] - a[1]).map(([word]) => word)).length;
}

function round() {
  return fib(22) + primes(20000) + walk(10000) + words(3000);
}

let sum = 0;
for (let i = 0; i < 100; i++) sum += round();
sum;
