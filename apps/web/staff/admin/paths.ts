import type { AuditFilter } from "@playpath/clinic/inputs";

export const auditPath = (learnerId: string) => `/admin/audit?learner=${learnerId}`;

export const auditExportPath = (filter: AuditFilter) =>
  `/api/audit-log?${new URLSearchParams(Object.entries(filter).flatMap(([name, value]) => (value ? [[name, value]] : [])))}`;

export const learnerExportPath = (learnerId: string) => `/api/learners/${learnerId}/export`;
