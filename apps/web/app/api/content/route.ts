export { serveContentFiles as GET } from "@/features/content/serve-file";
