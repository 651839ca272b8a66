export { receivePicture as POST } from "@/features/studio/routes";
