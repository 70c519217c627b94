export function useStatus() { return undefined; }
