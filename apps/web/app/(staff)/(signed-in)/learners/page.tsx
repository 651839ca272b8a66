import { LearnersScreen } from "@/staff/caseload/learners-screen";
import { pageOf, pageTitle } from "@/staff/shell/page";

export const generateMetadata = pageTitle((t) => t("learners.title"));
export default pageOf(LearnersScreen);
