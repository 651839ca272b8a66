import { ContentScreen } from "@/staff/content/library/content-screen";
import { pageOf, pageTitle } from "@/staff/shell/page";

export const generateMetadata = pageTitle((t) => t("content.title"));
export default pageOf(ContentScreen);
