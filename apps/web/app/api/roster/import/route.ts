export { receiveImport as POST } from "@/server/routes/roster";
