/** @lazy */
export { GroupTile } from "./tile";
/** @lazy */
export { GroupVisit } from "./visit";
