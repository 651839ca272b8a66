import { ReviseScreen } from "@/staff/programs/assignments/editor-screens";
import { pageOf, pageTitle } from "@/staff/shell/page";

export const generateMetadata = pageTitle((t) => t("programs.plan.editTitle"));
export default pageOf(ReviseScreen);
