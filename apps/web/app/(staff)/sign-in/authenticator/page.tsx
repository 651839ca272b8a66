import { pageTitle } from "@/features/shell/page-title";
import { requireStanding } from "@/features/shell/require-standing";
import { EnrolScreen } from "@/features/sign-in/enrol-screen";

export const generateMetadata = pageTitle((t) => t("signIn.enrol.title"));

export default async function EnrolPage() {
  await requireStanding("needs_enrolment");
  return <EnrolScreen />;
}
