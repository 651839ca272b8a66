export { receiveSheet as POST, serveSheet as GET } from "@/server/routes/content";
