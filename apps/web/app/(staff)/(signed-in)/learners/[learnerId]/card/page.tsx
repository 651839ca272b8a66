import { LinkCardScreen } from "@/staff/learner/links/cards";
import { pageOf, pageTitle } from "@/staff/shell/page";

export const generateMetadata = pageTitle((t) => t("links.card.title"));
export default pageOf(LinkCardScreen);
