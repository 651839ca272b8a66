import { AccountScreen } from "@/features/account/account-screen";
import { pageTitle } from "@/features/shell/page-title";

export const generateMetadata = pageTitle((t) => t("account.title"));

export default function AccountPage() {
  return <AccountScreen />;
}
