/** The Playpath mark: a path that winds round a light. Decorative, so set the name beside it. */
export function Mark({ size = 32 }: { size?: number }) {
  return (
    <svg viewBox="0 0 32 32" width={size} height={size} aria-hidden="true" className="shrink-0">
      <rect width="32" height="32" rx="9" className="fill-primary" />
      <path
        d="M9.5 25V13.5A6.5 6.5 0 1 1 16 20h-1"
        strokeWidth="2.75"
        strokeLinecap="round"
        className="fill-none stroke-card"
      />
      <circle cx="16" cy="13.5" r="2.5" className="fill-starlight" />
    </svg>
  );
}
