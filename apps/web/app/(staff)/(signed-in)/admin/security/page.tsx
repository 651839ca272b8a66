import { SecurityScreen } from "@/staff/admin/security-screen";
import { pageOf, pageTitle } from "@/staff/shell/page";

export const generateMetadata = pageTitle((t) => t("admin.pages.security"));
export default pageOf(SecurityScreen);
