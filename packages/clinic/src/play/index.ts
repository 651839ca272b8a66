export { markConcernSeen, markLostConcernSeen, unseenConcerns } from "./concerns";
export { letBack, stillStopped, stopForDistress } from "./distress";
