import { SecurityScreen } from "@/staff/admin/people/security-screen";
import { pageTitle } from "@/staff/shell/page-title";

export const generateMetadata = pageTitle((t) => t("admin.pages.security"));

export default function SecurityPage() {
  return <SecurityScreen />;
}
