// One person's seat: it passes the server's views to the table, and the table's moves to the server.

import { Words } from "poker10/words";
import { el, fill } from "./web/dom.mjs";
import { Table } from "./web/table.mjs";

const UNKNOWN_SECRET = 4404;

/** Gives the function that draws the seat in a language. */
export function seat(main, { post, warn }) {
  const secret = location.hash.slice(1);
  const views = [];
  const send = (move, step) => post("moves", { secret, step, move });
  let catalogue, names, table, seen;

  function draw() {
    if (views.length === 0) return;
    const [words, element] = [new Words(catalogue, names), el("div")];
    const lobby = el("a", { href: `./${location.search}` }, words.say("lobby.new"));
    fill(main, element, el("p", { class: "agreed" }, words.describe(views[0].settings).join(" "), " ", lobby));
    table?.close();
    table = new Table(element, words, { send, seen, onSeen: (step) => (seen = step) });
    table.receive(views);
  }

  function connect() {
    const socket = new WebSocket(new URL("views", location).href.replace("http", "ws"));
    let drawn = false; // Each connection starts afresh, with no note left about the last.
    socket.onopen = () => socket.send(secret);
    socket.onmessage = ({ data }) => {
      const frame = JSON.parse(data);
      for (const view of frame.views) views[view.step - 1] = view;
      names = frame.names;
      warn(null);
      if (drawn) table.receive(frame.views);
      else draw();
      drawn = views.length > 0;
    };
    socket.onclose = ({ code }) => {
      warn(code === UNKNOWN_SECRET ? "unknown" : "offline");
      if (code !== UNKNOWN_SECRET) setTimeout(connect, 1000);
    };
  }

  connect();
  return (chosen) => {
    catalogue = chosen;
    draw();
  };
}
