export {
  letBack,
  markConcernSeen,
  markLostConcernSeen,
  stillStopped,
  stopForDistress,
  unseenConcerns,
} from "./holds";
