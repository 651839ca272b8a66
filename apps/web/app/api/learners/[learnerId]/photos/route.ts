export { receivePhoto as POST } from "@/features/own-content/uploads";
