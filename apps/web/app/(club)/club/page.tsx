import { MenuScreen } from "@/features/club/menu/menu-screen";

export default function MenuPage() {
  return <MenuScreen />;
}
