import { languageContract } from "../../kits/language/contract";
import { CONCEPT_TEMPLATES, concepts } from ".";

export const conceptsContract = languageContract(concepts, CONCEPT_TEMPLATES);
