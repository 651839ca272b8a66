export { serveAuditLog as GET } from "@/server/routes/exports";
