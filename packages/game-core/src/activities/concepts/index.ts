import { languageRules } from "../../kits/language/rules";
import { discriminate } from "../../kits/language/templates/discriminate";
import { find } from "../../kits/language/templates/find";
import { match } from "../../kits/language/templates/match";
import { novelProbe } from "../../kits/language/templates/novel-probe";
import { routine } from "../../kits/language/templates/routine";

/** In teaching order, so that a probe comes after what it tests. */
export const CONCEPT_TEMPLATES = [find, match, discriminate, routine, novelProbe] as const;

export const concepts = languageRules({ key: "concepts", rulesVersion: 2 });
