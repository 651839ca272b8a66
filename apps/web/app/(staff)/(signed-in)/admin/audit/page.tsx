import { AuditScreen } from "@/staff/admin/audit/audit-screen";
import { type Address, pageTitle } from "@/staff/shell/page";

export const generateMetadata = pageTitle((t) => t("audit.title"));

export default async function AuditPage({ searchParams }: Address<"learner", string | string[]>) {
  const { learner } = await searchParams;
  return <AuditScreen learnerId={[learner].flat()[0]} />;
}
