import { createInterface } from "node:readline";

// The count, then the cards, best first. The greater list, read from the left, wins.
function strength(cards, mode) {
  const order = mode === "high" ? "23456789TJQKA" : "KQJT98765432A"; // Worst first.
  const places = cards.map((card) => order.indexOf(card[0])).sort((a, b) => b - a);
  const count = places.filter((place) => place > order.indexOf("T")).length;
  return [count, ...places];
}

function answer({ op, mode, first, second }) {
  if (op === "hello") {
    return { protocol: 1, name: "mine", version: "0.1", suites: ["ranking"], house_rules: {} };
  }
  const [a, b] = [strength(first, mode), strength(second, mode)];
  const lead = a.map((number, i) => number - b[i]).find((difference) => difference !== 0);
  return { winner: lead === undefined ? null : lead > 0 ? "first" : "second" };
}

for await (const line of createInterface({ input: process.stdin })) {
  const request = JSON.parse(line);
  console.log(JSON.stringify({ id: request.id, ok: answer(request) }));
}
