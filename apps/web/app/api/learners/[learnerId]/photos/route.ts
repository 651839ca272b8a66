export { receivePhoto as POST } from "@/server/routes/learners";
