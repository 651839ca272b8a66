import type { LucideIcon } from "lucide-react";

export function Medal({ icon: Icon, className }: { icon: LucideIcon; className: string }) {
  return (
    <span className={`grid aspect-square w-5/6 place-items-center rounded-full ${className}`}>
      <Icon className="size-1/2" strokeWidth={1.75} />
    </span>
  );
}
