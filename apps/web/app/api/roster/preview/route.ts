export { receivePreview as POST } from "@/server/routes/roster";
