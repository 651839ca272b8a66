import { BackupsScreen } from "@/staff/admin/backups/backups-screen";
import { pageTitle } from "@/staff/shell/page-title";

export const generateMetadata = pageTitle((t) => t("admin.pages.backups"));

export default function BackupsPage() {
  return <BackupsScreen />;
}
