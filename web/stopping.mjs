// What a page says about stopping a game.

/** What becomes of a pot's coins, as no sentence or one. `standing` is a view, or a sheet's. */
export function coinsLeft(words, { pot }) {
  return pot ? [words.say("stop.coins", { n: pot })] : [];
}

/** Whether the players agree to stop, once told what that does. */
export function confirmStop(words, standing) {
  const underWay = standing.duel?.showdown === null ? [words.say("stop.void")] : [];
  return confirm([words.say("stop.question"), ...underWay, words.score(standing), ...coinsLeft(words, standing)].join(" "));
}
