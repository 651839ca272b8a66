export { receivePhoto as POST } from "@/server/routes/own-content";
