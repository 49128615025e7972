// One person's seat: it passes the server's views to the table, and the table's moves to the server.

import { Words } from "poker10/words";
import { follow, pause, post } from "./connection.mjs";
import { el, fill } from "./web/dom.mjs";
import { Store } from "./web/store.mjs";
import { Table } from "./web/table.mjs";

/** Gives the function that draws the seat in a language. */
export function seat(main, warn) {
  const secret = location.hash.slice(1, 100); // The server drops a long message without a reason.
  const store = new Store(`seen.${secret.slice(0, 6)}`, 1); // Too little of the secret to play with.
  const views = [];
  let seen = store.load((step) => (Number.isInteger(step) ? step : 0)) ?? 0;
  let catalogue, names, table, unknown;

  /** Sends a move until the server answers. It names its step, so it cannot be played twice. */
  async function send(move, step, tell) {
    for (let again = false; views.length === step; again = true) {
      const reply = await post("moves", { secret, step, move });
      if (reply?.status === 204 || (again && reply?.status === 409)) return; // An earlier try arrived.
      if (reply) throw new Error(reply.data?.detail ?? catalogue.lobby.failed);
      tell(catalogue.lobby.unsent);
      await pause();
    }
  }

  function onSeen(step) {
    store.save((seen = step));
  }

  function draw() {
    const [words, element] = [new Words(catalogue, names), el("div")];
    const lobby = el("a", { href: `./${location.search}`, class: unknown && "p10-button" }, words.say("lobby.new"));
    table?.close();
    if (unknown) return fill(main, lobby);
    if (views.length === 0) return;
    fill(main, element, el("p", { class: "agreed" }, words.describe(views[0].settings).join(" "), " ", lobby));
    table = new Table(element, words, { send, seen, onSeen });
    table.receive(views);
  }

  follow(secret, {
    onFrame(frame) {
      for (const view of frame.views) views[view.step - 1] = view;
      names = frame.names;
      warn(null);
      if (table) table.receive(frame.views);
      else draw();
    },
    onLost: () => warn("lost"),
    onUnknown() {
      unknown = true;
      warn("unknown");
      draw();
    },
  });
  return (chosen) => {
    catalogue = chosen;
    draw();
  };
}
