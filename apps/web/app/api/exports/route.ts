export { serveExport as POST } from "@/server/routes/exports";
