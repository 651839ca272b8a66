export { receiveRoster as POST } from "@/server/routes/learners";
