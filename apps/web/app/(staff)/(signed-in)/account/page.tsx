import { AccountScreen } from "@/staff/account/account-screen";
import { pageOf, pageTitle } from "@/staff/shell/page";

export const generateMetadata = pageTitle((t) => t("account.title"));
export default pageOf(AccountScreen);
