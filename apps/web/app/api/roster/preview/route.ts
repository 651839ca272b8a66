export { receivePreview as POST } from "@/features/roster/receive-roster";
