export { receiveSheet as POST, serveSheet as GET } from "@/features/studio/routes";
