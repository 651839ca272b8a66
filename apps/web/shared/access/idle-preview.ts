/** In the clinician's preview, focusing or scrolling would pull them out of the form around it. */
export const isIdlePreview = () => window.parent !== window && !document.hasFocus();
