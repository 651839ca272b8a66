export { useClub } from "./club";
