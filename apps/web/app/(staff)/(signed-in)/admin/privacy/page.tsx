import { PrivacyScreen } from "@/staff/admin/privacy-screen";
import { pageOf, pageTitle } from "@/staff/shell/page";

export const generateMetadata = pageTitle((t) => t("privacy.title"));
export default pageOf(PrivacyScreen);
