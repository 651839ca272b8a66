export { serveAuditLog as GET } from "@/features/privacy/downloads";
