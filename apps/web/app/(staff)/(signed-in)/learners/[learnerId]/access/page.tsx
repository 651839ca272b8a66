import { AccessScreen } from "@/staff/learner/access";
import { pageOf, pageTitle } from "@/staff/shell/page";

export const generateMetadata = pageTitle((t) => t("needs.access.editTitle"));
export default pageOf(AccessScreen);
