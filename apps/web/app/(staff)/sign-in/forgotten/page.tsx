import { environment } from "@/server/environment";
import { requireStanding } from "@/server/require-standing";
import { ForgottenScreen } from "@/staff/account/sign-in/forgotten-screen";
import { pageTitle } from "@/staff/shell/page-title";

export const generateMetadata = pageTitle((t) => t("signIn.forgotten.title"));

export default async function ForgottenPage() {
  await requireStanding("signed_out");
  return <ForgottenScreen sendsEmail={environment().SMTP_URL !== undefined} />;
}
