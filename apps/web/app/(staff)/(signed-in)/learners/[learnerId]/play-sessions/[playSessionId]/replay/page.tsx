import { ReplayScreen } from "@/staff/outcomes/replay/replay-screen";
import { pageOf, pageTitle } from "@/staff/shell/page";

export const generateMetadata = pageTitle((t) => t("replay.title"));
export default pageOf(ReplayScreen);
