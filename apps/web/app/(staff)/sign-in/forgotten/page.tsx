import { environment } from "@/server/environment";
import { requireStanding } from "@/server/require-standing";
import { pageTitle } from "@/staff/shell/page-title";
import { ForgottenScreen } from "@/staff/sign-in/forgotten-screen";

export const generateMetadata = pageTitle((t) => t("signIn.forgotten.title"));

export default async function ForgottenPage() {
  await requireStanding("signed_out");
  return <ForgottenScreen sendsEmail={environment().SMTP_URL !== undefined} />;
}
