import { LiveScreen } from "@/staff/live/live-screen";
import { pageOf, pageTitle } from "@/staff/shell/page";

export const generateMetadata = pageTitle((t) => t("live.title"));
export default pageOf(LiveScreen);
