// What a page keeps in the browser: `{ version, data }`, under one key for both languages.

export class Store {
  /** Why the last call failed: null, "blocked", "newer" or "damaged". Its phrase is under `store`. */
  problem = null;
  #key;
  #version;
  #damaged = null;

  constructor(name, version) {
    this.#key = `poker10.${name}`;
    this.#version = version;
  }

  /** What `revive` makes of the data, or null if there is none to use. It throws on bad data. */
  load(revive) {
    let text = null;
    this.problem = this.#damaged = null;
    try {
      text = localStorage.getItem(this.#key);
      if (text === null) return null;
      const { version, data } = JSON.parse(text);
      if (version === this.#version) return revive(data);
      this.problem = version > this.#version ? "newer" : "damaged";
    } catch {
      this.problem = text === null ? "blocked" : "damaged";
    }
    if (this.problem === "damaged") this.#damaged = text;
    return null;
  }

  /** Whether the data was saved. A newer page's data is left alone, and damaged data is set aside. */
  save(data) {
    if (this.problem === "newer") return false;
    try {
      if (this.#damaged !== null) localStorage.setItem(`${this.#key}.damaged`, this.#damaged);
      localStorage.setItem(this.#key, JSON.stringify({ version: this.#version, data }));
      this.problem = this.#damaged = null;
    } catch {
      this.problem = "blocked";
    }
    return this.problem === null;
  }

  /** Calls `changed` when another tab has written, or may have while this page was left. */
  watch(changed) {
    addEventListener("storage", ({ key }) => key === this.#key && changed());
    addEventListener("pageshow", ({ persisted }) => persisted && this.problem === null && changed());
  }
}
