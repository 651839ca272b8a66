import { AccountScreen } from "@/staff/account/account-screen";
import { pageTitle } from "@/staff/shell/page-title";

export const generateMetadata = pageTitle((t) => t("account.title"));

export default function AccountPage() {
  return <AccountScreen />;
}
