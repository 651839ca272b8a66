import { StoreScreen } from "@/features/club/cosmetics/store-screen";
import { titled } from "@/features/club/frame/titled";

export const metadata = titled((club) => club.store.title);

export default function StorePage() {
  return <StoreScreen />;
}
