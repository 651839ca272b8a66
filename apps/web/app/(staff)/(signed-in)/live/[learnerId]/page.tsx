import { SuperviseScreen } from "@/staff/live/supervise/supervise-screen";
import { pageOf, pageTitle } from "@/staff/shell/page";

export const generateMetadata = pageTitle((t) => t("live.title"));
export default pageOf(SuperviseScreen);
