import { AssignScreen } from "@/staff/programs/assignments/editor-screens";
import { activityPageOf, pageTitle } from "@/staff/shell/page";

export const generateMetadata = pageTitle((t) => t("programs.plan.newTitle"));
export default activityPageOf(AssignScreen);
