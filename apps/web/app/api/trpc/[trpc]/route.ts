export { handleApi as GET, handleApi as POST } from "@/server/handle-api";
