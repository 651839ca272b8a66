import { DraftScreen } from "@/staff/content/studio/draft-screen";
import { pageOf, pageTitle } from "@/staff/shell/page";

export const generateMetadata = pageTitle((t) => t("studio.draft"));
export default pageOf(DraftScreen);
