import { BackupsScreen } from "@/staff/admin/backups-screen";
import { pageOf, pageTitle } from "@/staff/shell/page";

export const generateMetadata = pageTitle((t) => t("admin.pages.backups"));
export default pageOf(BackupsScreen);
