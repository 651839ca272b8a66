export { receivePicture as POST } from "@/server/routes/content";
