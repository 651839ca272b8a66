export { NotFoundScreen as default } from "@/shared/staff-pages/not-found-screen";
