export { receivePicturePreview as POST } from "@/server/routes/content";
