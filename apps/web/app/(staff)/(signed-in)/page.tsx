import { pageOf, pageTitle } from "@/staff/shell/page";
import { TodayScreen } from "@/staff/today/today-screen";

export const generateMetadata = pageTitle((t) => t("today.title"));
export default pageOf(TodayScreen);
