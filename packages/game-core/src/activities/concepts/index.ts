import { languageRules } from "../../kits/language/rules";

export const concepts = languageRules({ key: "concepts", rulesVersion: 2 });
