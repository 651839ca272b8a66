export { groupInvitations, listGroups, openGroup } from "./groups/groups";
export { readGroupPlaySession } from "./groups/record";
export * from "./log-store";
export * from "./matchmaking/matches";
export { admitToRoom, findRoomByCode, openPrivateRoom } from "./rooms";
export { learnersIn } from "./seats";
export { settleRoom } from "./settlement";
export { advanceTournaments } from "./tournaments/advance";
export { listTournaments, setTournamentEntry } from "./tournaments/entries";
