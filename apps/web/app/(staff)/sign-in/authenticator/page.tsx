import { requireSignInState } from "@/server/page-access";
import { EnrolScreen } from "@/staff/account/sign-in/authenticator-screens";
import { pageTitle } from "@/staff/shell/page";

export const generateMetadata = pageTitle((t) => t("signIn.enrol.title"));

export default async function EnrolPage() {
  await requireSignInState("needs_enrolment");
  return <EnrolScreen />;
}
