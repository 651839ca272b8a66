export { receiveRecording as POST } from "@/features/studio/routes";
