// The stepper and "Who wins?". No rule lives here: the library drew each step of the duel, and the
// JavaScript port judges. What is entered is kept in the query string, and so survives a reload,
// Back and a switch of language.
"use strict";

function stepper(root, form, kept) {
  const frames = [...root.querySelectorAll("[data-step]")];
  const exists = (number) => frames.some((frame) => Number(frame.dataset.step) === number);
  let step = exists(Number(kept.get("step"))) ? Number(kept.get("step")) : 1;

  for (const button of form.querySelectorAll("button")) {
    button.addEventListener("click", () => {
      if (exists(step + Number(button.value))) step += Number(button.value);
      form.dispatchEvent(new Event("change", { bubbles: true }));
    });
  }

  return (chosen) => {
    for (const frame of frames) {
      frame.hidden = frame.dataset.seat !== chosen.get("seat") || Number(frame.dataset.step) !== step;
    }
    // Not `disabled`, which would take the keyboard's focus away.
    for (const button of form.querySelectorAll("button")) {
      button.setAttribute("aria-disabled", !exists(step + Number(button.value)));
    }
    chosen.set("step", step);
  };
}

// One pack has four cards of a rank, and the centre, which both combinations may hold, shows twice.
function caution(ranks) {
  const { words } = Poker10;
  for (const rank of ranks) {
    const times = ranks.filter((one) => one === rank).length;
    if (times > 4) return words.say(times > 5 ? "verdict.too_many" : "site.judge.five", { the: words.say(`rank.${rank}.the`) });
  }
  return "";
}

function judge(root, form) {
  return (chosen) => {
    const houseRules = Object.fromEntries([...form.querySelectorAll(".choices :checked")].map(({ name, value }) => [name, value]));
    const [first, second] = [chosen.getAll("first"), chosen.getAll("second")];
    const duel = [chosen.get("mode"), first, second, houseRules];
    const { winner } = Poker10.compare(...duel);
    form.querySelector(".caution").textContent = caution([...first, ...second]);
    form.querySelector("output").textContent = Poker10.words.verdict(...duel);
    for (const hand of form.querySelectorAll(".hand")) hand.classList.toggle("won", hand.id === winner);
    for (const part of document.querySelectorAll("[data-when]")) {
      const [name, value] = part.dataset.when.split("=");
      part.hidden = houseRules[name] !== value;
    }
    const panel = form.querySelector("details");
    if (panel.querySelector(":checked:not([checked])")) panel.open = true;
  };
}

function restore(form, kept) {
  for (const name of new Set([...form.elements].map((field) => field.name))) {
    const fields = [...form.elements].filter((field) => field.name === name);
    kept.getAll(name).forEach((value, at) => {
      const radio = fields.find((field) => field.type === "radio" && field.value === value);
      const option = [...(fields[at]?.options ?? [])].find((one) => one.value === value);
      if (radio) radio.checked = true;
      if (option) option.selected = true;
    });
  }
}

for (const [id, start] of Object.entries({ stepper, judge })) {
  const root = document.querySelector(`#${id}.widget`);
  if (root === null) continue;
  const [form, kept] = [root.querySelector("form"), new URLSearchParams(location.search)];
  const chosen = () => new URLSearchParams(new FormData(form));
  const show = start(root, form, kept);
  restore(form, kept);
  form.addEventListener("change", () => {
    const now = chosen();
    show(now);
    Poker10.setQuery(now);
  });
  form.addEventListener("submit", (event) => event.preventDefault());
  addEventListener("pageshow", () => show(chosen()));
  form.hidden = false;
  show(chosen());
}
