import { discriminate } from "./discriminate";
import { find } from "./find";
import { match } from "./match";
import { novelProbe } from "./novel-probe";
import { routine } from "./routine";

/** Every template that a brief may have a game for, in the order that staff see them. */
export const TEMPLATES = [find, match, discriminate, routine, novelProbe] as const;
