export { receiveImport as POST } from "@/features/roster/receive-roster";
