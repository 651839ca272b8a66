import { CloudScreen } from "@/features/club/cloud/cloud-screen";
import { titled } from "@/features/club/frame/titled";

export const metadata = titled((club) => club.cloud.title);

export default function CloudPage() {
  return <CloudScreen />;
}
