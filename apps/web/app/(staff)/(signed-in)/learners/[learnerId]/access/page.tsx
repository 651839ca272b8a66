import { AccessScreen } from "@/staff/learner/needs/access/access-screen";
import { pageOf, pageTitle } from "@/staff/shell/page";

export const generateMetadata = pageTitle((t) => t("needs.access.editTitle"));
export default pageOf(AccessScreen);
