export { receiveRecording as POST } from "@/server/routes/content";
