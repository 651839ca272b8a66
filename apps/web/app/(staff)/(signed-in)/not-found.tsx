export { NotFoundScreen as default } from "@/shared/staff-pages/load-states";
