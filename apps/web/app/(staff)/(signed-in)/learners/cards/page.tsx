import { CardSheetScreen } from "@/staff/learner/links/cards";
import { pageOf, pageTitle } from "@/staff/shell/page";

export const generateMetadata = pageTitle((t) => t("caseload.cards.title"));
export default pageOf(CardSheetScreen);
