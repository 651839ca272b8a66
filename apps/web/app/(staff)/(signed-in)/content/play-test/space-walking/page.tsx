import { PlayTestScreen } from "@/activities/space-walking/play-test/play-test-screen";
import { pageOf, pageTitle } from "@/staff/shell/page";

export const generateMetadata = pageTitle((t) => t("playTest.title"));
export default pageOf(PlayTestScreen);
