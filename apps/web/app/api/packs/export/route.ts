export { servePack as GET } from "@/server/routes/content";
