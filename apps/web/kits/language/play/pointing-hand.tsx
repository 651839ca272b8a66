/** Solid, unlike an icon, so that it reads over any picture. */
export function PointingHand({ className }: { className: string }) {
  return (
    <svg
      viewBox="0 0 48 48"
      aria-hidden="true"
      strokeWidth="2"
      strokeLinecap="round"
      strokeLinejoin="round"
      className={className}
    >
      <path
        d="M17 28V6a3.5 3.5 0 0 1 7 0v13a3 3 0 0 1 6 1a3 3 0 0 1 6 2a3 3 0 0 1 6 2v9c0 8-5 13-13 13h-2c-5 0-8-2-11-6l-8-11a3.4 3.4 0 0 1 5-4.5z"
        className="fill-card stroke-ink"
      />
      <path d="M24 19v6m6-5v6m6-4v5M17 28v3" className="fill-none stroke-ink" />
    </svg>
  );
}
