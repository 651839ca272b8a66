export { servePack as GET } from "@/server/routes/packs";
