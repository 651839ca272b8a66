import { SecurityScreen } from "@/features/people/security-screen";
import { pageTitle } from "@/features/shell/page-title";

export const generateMetadata = pageTitle((t) => t("admin.pages.security"));

export default function SecurityPage() {
  return <SecurityScreen />;
}
