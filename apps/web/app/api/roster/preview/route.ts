export { receiveRosterPreview as POST } from "@/server/routes/learners";
