export { receivePack as POST } from "@/server/routes/content";
