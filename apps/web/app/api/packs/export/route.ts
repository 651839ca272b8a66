export { servePack as GET } from "@/features/packs/routes";
