// Talking to a server that may stop answering. A dead connection raises no event of its own, so
// every question has a deadline.

const PATIENCE = 4000; // Milliseconds within which the server must answer.
const INTERVAL = 1000; // Milliseconds from an answer, or a failure, to the next question.
const UNKNOWN_SECRET = 4404;

export const pause = (delay = INTERVAL) => new Promise((resolve) => setTimeout(resolve, delay));

/** The `status` and `data` of the server's reply, or null if it gave none in time. */
export async function post(path, body) {
  const request = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
  try {
    const reply = await fetch(`${path}?lang=${document.documentElement.lang}`, { ...request, signal: AbortSignal.timeout(PATIENCE) });
    if ([502, 503, 504].includes(reply.status)) return null; // A proxy's word for the same silence.
    return { status: reply.status, data: [200, 409].includes(reply.status) ? await reply.json() : null };
  } catch {
    return null;
  }
}

/**
 * Gives `onFrame` a seat's frames, for good: after `onLost` it connects again by itself, and the
 * game so far comes again. Only `onUnknown` ends it.
 */
export function follow(secret, { onFrame, onLost, onUnknown }) {
  function connect(patience) {
    const socket = new WebSocket(new URL("views", location).href.replace("http", "ws"));
    let timer = setTimeout(drop, patience);

    function drop({ code } = {}) {
      clearTimeout(timer);
      socket.onopen = socket.onmessage = socket.onclose = null;
      socket.close();
      if (code === UNKNOWN_SECRET) return onUnknown();
      onLost();
      setTimeout(connect, INTERVAL, 2 * PATIENCE); // Longer, in case the server is only slow.
    }

    function ask() {
      socket.send("");
      timer = setTimeout(drop, PATIENCE);
    }

    socket.onopen = () => socket.send(secret);
    socket.onclose = drop;
    socket.onmessage = ({ data }) => {
      clearTimeout(timer);
      timer = setTimeout(ask, INTERVAL);
      onFrame(JSON.parse(data));
    };
  }

  connect(PATIENCE);
}
