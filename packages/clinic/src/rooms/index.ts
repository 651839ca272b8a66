export { readGroupPlaySession } from "./group-play";
export { groupInvitations, listGroups, openGroup } from "./groups";
export * from "./log-store";
export * from "./matches";
export { admitToRoom, findRoomByCode, learnersIn, openPrivateRoom } from "./rooms";
export { advanceTournaments, listTournaments, setTournamentEntry } from "./tournaments";
