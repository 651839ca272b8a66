import { languageContract } from "../../kits/language/contract";
import { discriminate } from "../../kits/language/templates/discriminate";
import { find } from "../../kits/language/templates/find";
import { match } from "../../kits/language/templates/match";
import { novelProbe } from "../../kits/language/templates/novel-probe";
import { routine } from "../../kits/language/templates/routine";
import { concepts } from ".";

export const conceptsContract = languageContract(concepts, [
  find,
  match,
  discriminate,
  routine,
  novelProbe,
]);
