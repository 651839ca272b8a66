export { serveExport as POST } from "@/features/exports/serve-export";
