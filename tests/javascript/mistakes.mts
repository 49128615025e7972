// Each marked line must fail to compile, and no other.

import { Game, Refusal, compare, type Action, type Card, type Ending, type View } from "poker10";
import { regular } from "poker10/bots";
import { Words } from "poker10/words";

const game = new Game({ house_rules: { ten: "above" } });
const hand: Card[] = ["As", "Th", "7d", "2c"];
const seen: View = game.view(0);
game.play(0, regular(seen), seen.step);
game.act({ type: "lay", seat: 0, face_up: "As", face_down: ["Th", "7d"] } as const);

// @ts-expect-error
hand.push("10h");
// @ts-expect-error
compare("hihg", hand, hand);
// @ts-expect-error
game.play(0, { type: "defend", seat: 0, choice: "center" });
// @ts-expect-error
game.play(0, { type: "stop" });
// @ts-expect-error
game.play(0, { type: "expose", seat: 0, mode: "low" });
// @ts-expect-error
game.act({ type: "lay", seat: 0, face_up: "As", face_down: ["Th"] });
// @ts-expect-error
new Game({ ending: { type: "pot", points: 3 } });
// @ts-expect-error
new Game({ house_rules: { ten: "favorable" } });
// @ts-expect-error
game.step = 0;
// @ts-expect-error
seen.duel.hand;
// @ts-expect-error
regular(game);
// @ts-expect-error
new Words("fr").card("1s");
// @ts-expect-error
new Refusal("malformed").code === "wrong_turn";

// @ts-expect-error
export function forgetsTheStop(action: Action): number {
  switch (action.type) {
    case "deal":
      return action.hands.length;
    case "declare":
    case "expose":
    case "challenge":
    case "lay":
    case "defend":
      return action.seat;
  }
}

export function amount(ending: Ending): number {
  switch (ending.type) {
    case "target":
      return ending.points;
    case "pot":
      return ending.stake;
    case "open":
      return 0;
  }
}
