import { requireStanding } from "@/server/require-standing";
import { pageTitle } from "@/staff/shell/page-title";
import { EnrolScreen } from "@/staff/sign-in/enrol-screen";

export const generateMetadata = pageTitle((t) => t("signIn.enrol.title"));

export default async function EnrolPage() {
  await requireStanding("needs_enrolment");
  return <EnrolScreen />;
}
