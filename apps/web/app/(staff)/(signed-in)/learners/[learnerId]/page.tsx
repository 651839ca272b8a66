import { LearnerScreen } from "@/staff/learner/learner-screen";
import { pageOf, pageTitle } from "@/staff/shell/page";

export const generateMetadata = pageTitle((t) => t("learners.page"));
export default pageOf(LearnerScreen);
