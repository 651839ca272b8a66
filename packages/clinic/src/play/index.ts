export { markConcernSeen, unseenConcerns } from "./concerns";
export { letBack, stillStopped, stopForDistress } from "./distress";
export { markLostConcernSeen } from "./lost-concerns";
