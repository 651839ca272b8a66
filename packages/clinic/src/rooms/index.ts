export { readGroupPlaySession } from "./group-play";
export { groupInvitations, listGroups, openGroup } from "./groups";
export * from "./log-store";
export {
  admitToRoom,
  findPairedMatch,
  findRoomByCode,
  learnersIn,
  openPrivateRoom,
  pairedRoomsOf,
  pairPlayers,
  readRatingChange,
} from "./rooms";
export { advanceTournaments, listTournaments, setTournamentEntry } from "./tournaments";
