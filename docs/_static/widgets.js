// The rulebook's two widgets. No rule lives here: the engine drew each step of the duel, and put
// all combinations in order, when the site was built.
"use strict";

function stepper(root) {
  const form = root.querySelector("form");
  const frames = [...root.querySelectorAll("[data-step]")];
  const last = Number(frames.at(-1).dataset.step);
  let step = 1;

  function show(by = 0) {
    const within = (number) => number >= 1 && number <= last;
    if (within(step + by)) step += by;
    for (const frame of frames) {
      frame.hidden = frame.dataset.seat !== form.seat.value || Number(frame.dataset.step) !== step;
    }
    // Not `disabled`, which would take the keyboard's focus away.
    for (const button of form.querySelectorAll("button")) {
      button.setAttribute("aria-disabled", !within(step + Number(button.value)));
    }
  }

  for (const button of form.querySelectorAll("button")) {
    button.addEventListener("click", () => show(Number(button.value)));
  }
  return show;
}

function judge(root) {
  const form = root.querySelector("form");
  const output = form.querySelector("output");
  const { ladders, ways, names, phrases } = JSON.parse(root.querySelector("script").textContent);
  const key = (ranks) => [...ranks].sort().join("");
  const rungs = ladders.map((ladder) => {
    const all = ladder.split(" ").map(([count, ...ranks], place) => ({ count, ranks, place }));
    return new Map(all.map((rung) => [key(rung.ranks), rung]));
  });

  function reason(way, winner, loser) {
    const at = winner.ranks.findIndex((rank, i) => rank !== loser.ranks[i]);
    const [better, worse] = [names[winner.ranks[at]], names[loser.ranks[at]]];
    const blanks = { more: winner.count, fewer: loser.count, better, worse };
    const phrase = phrases[winner.count === loser.count ? "cards" : "count"];
    return `${phrases[way.side]} ${phrase.replace(/{(\w+)}/g, (_, name) => blanks[name])}`;
  }

  return () => {
    const chosen = new FormData(form);
    const way = ways[["mode", "ten", "low_order"].map((name) => chosen.get(name)).join(" ")];
    const [a, b] = ["first", "second"].map((side) => rungs[way.ladder].get(key(chosen.getAll(side))));
    const winner = a === b ? "tie" : a.place < b.place ? "first" : "second";
    const headline = Object.assign(document.createElement("b"), { textContent: phrases[winner] });
    const why = a === b ? "" : winner === "first" ? reason(way, a, b) : reason(way, b, a);
    output.replaceChildren(headline, " ", why);
    for (const hand of form.querySelectorAll(".hand")) hand.classList.toggle("won", hand.id === winner);
  };
}

document.addEventListener("DOMContentLoaded", () => {
  for (const [id, start] of Object.entries({ stepper, judge })) {
    const root = document.querySelector(`#${id}.widget`);
    if (root === null) continue;
    const [form, show] = [root.querySelector("form"), start(root)];
    form.addEventListener("change", () => show());
    form.addEventListener("submit", (event) => event.preventDefault());
    addEventListener("pageshow", () => show()); // Going back restores the form without a change.
    form.hidden = false;
    show();
  }
});
