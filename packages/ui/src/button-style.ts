import clsx from "clsx";

const VARIANTS = {
  primary: "border-transparent bg-primary text-card hover:bg-primary-strong",
  secondary: "border-line-strong/60 bg-card text-ink hover:border-line-strong hover:bg-paper",
  quiet: "border-transparent text-primary hover:bg-primary-soft",
  plain: "border-transparent text-muted hover:bg-ink/6 hover:text-ink",
  danger: "border-transparent bg-danger text-card hover:bg-danger/90",
};

const SIZES = {
  small: {
    text: "min-h-9 gap-1.5 px-3 py-1 text-sm pointer-coarse:min-h-11",
    icon: "size-9 pointer-coarse:size-11",
  },
  medium: { text: "min-h-11 gap-2 px-4 py-1.5", icon: "size-11" },
};

export interface ButtonLook {
  variant?: keyof typeof VARIANTS;
  size?: keyof typeof SIZES;
  className?: string;
}

export function buttonStyle(
  { variant = "secondary", size = "medium", className }: ButtonLook,
  shape: "text" | "icon" = "text",
) {
  return clsx(
    "inline-flex max-w-full shrink-0 cursor-pointer items-center justify-center rounded-base border",
    "text-center font-semibold leading-tight transition-colors",
    "data-disabled:pointer-events-none data-disabled:opacity-45 aria-disabled:cursor-progress",
    VARIANTS[variant],
    SIZES[size][shape],
    className,
  );
}
