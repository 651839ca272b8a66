export { receivePicturePreview as POST } from "@/server/routes/pictures";
