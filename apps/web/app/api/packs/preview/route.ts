export { receivePackPreview as POST } from "@/features/packs/routes";
