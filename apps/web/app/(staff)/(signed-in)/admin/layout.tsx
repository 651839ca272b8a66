export { AdminFrame as default } from "@/staff/admin/admin-frame";
