export { receivePackPreview as POST } from "@/server/routes/content";
