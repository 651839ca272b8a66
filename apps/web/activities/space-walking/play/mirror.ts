import { movementMirror } from "@/kits/movement/play/mirror";
import { walkScene } from "./scene";

export const WalkMirror = movementMirror(walkScene);
