import { AuditScreen } from "@/staff/admin/audit/audit-screen";
import { pageTitle } from "@/staff/shell/page";

export const generateMetadata = pageTitle((t) => t("audit.title"));

interface AuditPageProps {
  searchParams: Promise<{ learner?: string | string[] }>;
}

export default async function AuditPage({ searchParams }: AuditPageProps) {
  const { learner } = await searchParams;
  return <AuditScreen learnerId={[learner].flat()[0]} />;
}
