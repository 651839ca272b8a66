import { PlaySessionScreen } from "@/staff/outcomes/history/play-session-screen";
import { pageOf, pageTitle } from "@/staff/shell/page";

export const generateMetadata = pageTitle((t) => t("history.playSession.title"));
export default pageOf(PlaySessionScreen);
