// One value that several tabs share through a `Store`. No tab writes over what it has not shown.

/**
 * Gives `{ value, problem, replace }`, and calls `changed` after each change, from here or from
 * another tab. `problem` is the store's, or "overtaken" when another tab's change came first.
 */
export function keep(store, revive, changed) {
  const kept = { value: store.load(revive), problem: store.problem, replace };
  let saved = kept.value;
  let persisting = null;

  function newer() {
    const stored = store.load(revive);
    return JSON.stringify(stored) === JSON.stringify(saved) ? null : stored;
  }

  function adopt(stored, problem) {
    Object.assign(kept, { value: (saved = stored), problem });
    changed();
  }

  /** Whether `value` was taken. It is taken, with a problem, even if it cannot be saved. */
  function replace(value) {
    // Asked once, and only when there is something to keep: Firefox puts the question to the player.
    persisting ??= navigator.storage?.persist?.().catch(() => false);
    const stored = newer();
    if (stored && kept.value === saved) {
      adopt(stored, "overtaken");
      return false;
    }
    // If both tabs hold changes that the other lacks, each keeps its own.
    if (!stored && store.save(value)) saved = value;
    Object.assign(kept, { value, problem: stored ? "blocked" : store.problem });
    changed();
    return true;
  }

  store.watch(() => {
    const stored = newer();
    if (stored && kept.value === saved) adopt(stored, null);
  });
  addEventListener("beforeunload", (event) => kept.value !== saved && event.preventDefault());
  return kept;
}
