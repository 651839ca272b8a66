export const supervisePath = (learnerId: string) => `/live/${learnerId}`;
