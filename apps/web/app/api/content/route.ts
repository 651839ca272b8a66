export { serveContentFiles as GET } from "@/server/routes/content";
