export { GroupTile } from "./tile";
export { GroupVisit } from "./visit";
