export { receiveBoard as POST } from "@/server/routes/own-content";
