export { receiveBoard as POST } from "@/server/routes/learners";
