export { receiveBoard as POST } from "@/features/own-content/uploads";
