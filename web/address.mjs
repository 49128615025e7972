// Rewriting the page's address, which adds no step to Back.

const RETRY = 1000; // Milliseconds.

// A browser limits how often a page may do so: past 100 times in a row, Safari throws and Chromium
// does nothing. What was refused waits here, and is tried again unless the reader has moved on.
let waiting = null;
let timer;

const wanted = () => (waiting?.from === location.href ? waiting : { href: location.href, state: history.state });

function write({ href, state }) {
  clearTimeout(timer);
  try {
    if (href !== location.href || state?.written !== history.state?.written) history.replaceState(state, "", href);
  } catch (error) {
    if (error.name !== "SecurityError") throw error;
  }
  waiting = href === location.href ? null : { href, state, from: location.href };
  if (waiting) timer = setTimeout(() => write(wanted()), RETRY);
}

function change(part, state) {
  write({ href: Object.assign(new URL(wanted().href), part).href, state });
}

/** The fields of the query string, as last set. */
export const query = () => new URL(wanted().href).searchParams;

/** Puts fields in the query string, or for none empties it. */
export const setQuery = (fields) => change({ search: new URLSearchParams(fields ?? {}) }, wanted().state);

/** As `setQuery`, for the fragment. `history.state.written` then tells it from one that was followed. */
export const setFragment = (fragment) => change({ hash: fragment }, { written: fragment });
