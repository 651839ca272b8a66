import { LinkCardScreen } from "@/staff/learner/links/card";
import { pageOf, pageTitle } from "@/staff/shell/page";

export const generateMetadata = pageTitle((t) => t("links.card.title"));
export default pageOf(LinkCardScreen);
