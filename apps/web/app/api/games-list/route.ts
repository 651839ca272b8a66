export { serveGamesList as GET } from "@/server/routes/content";
